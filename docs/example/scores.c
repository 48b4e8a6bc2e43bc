/* Keeps the five best scores. It has two bugs. */

unsigned char best[5];
unsigned char lives;

void enter(unsigned char score) {
    unsigned char place = 5;
    while (place > 0 && best[place - 1] < score) {
        best[place] = best[place - 1];
        --place;
    }
    if (place < 5) best[place] = score;
}

unsigned char total(void) {
    unsigned char place, sum;
    for (place = 0; place < 5; ++place) sum += best[place];
    return sum;
}

int main(void) {
    lives = 3;
    if (total() == 0) enter(20);
    enter(30);
    return 0;
}

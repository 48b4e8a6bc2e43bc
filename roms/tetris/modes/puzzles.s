; The puzzles: the task, the pieces, a solution in the letters of keys.s, and the well. A new one goes
; at the end, because the disk keeps which are solved by their numbers.

PUZZLE_COUNT = 35

; The first T-spins.
        puzzle TASK_T_SPIN_SINGLE, "T", "RVR!"
        row_of "...#......"
        row_of "###...####"
        row_of ".###.#####"

        puzzle TASK_T_SPIN_DOUBLE, "T", "RVR!"
        row_of "...#......"
        row_of "###...####"
        row_of "####.#####"

        puzzle TASK_T_SPIN_DOUBLE, "T", "R]VR!"
        row_of "......##.."
        row_of "#######..."
        row_of "########.#"

        puzzle TASK_MINI_SINGLE, "T", "[VR!"
        row_of ".#########"

        puzzle TASK_T_SPIN_DOUBLE, "LT", "R>!LVL!"
        row_of "###...####"
        row_of "####.#####"

        puzzle TASK_T_SPIN_DOUBLE, "ZT", "<<!RVR!"
        row_of "#......###"
        row_of "###...####"
        row_of "####.#####"

        puzzle TASK_T_SPIN_DOUBLE, "ST", "]L!L>>VL!"
        row_of "#####....#"
        row_of "######.###"

        puzzle TASK_T_SPIN_DOUBLE, "OJT", "]!]<!RVR!"
        row_of "####......"
        row_of "####...#.."
        row_of "#####.##.."

; Kicks.
        puzzle TASK_DOUBLE, "S", "R<VR!"
        row_of "####..####"
        row_of "###..#####"

        puzzle TASK_DOUBLE, "Z", ">VL>L!"
        row_of "#####..###"
        row_of "######..##"

        puzzle TASK_DOUBLE, "L", "LVR!"
        row_of "####.#####"
        row_of "##...#####"

        puzzle TASK_DOUBLE, "J", "R>VL!"
        row_of "#####.####"
        row_of "#####...##"

        puzzle TASK_TRIPLE, "S", ">V<R!"
        row_of "..##......"
        row_of "..#......."
        row_of "###.######"
        row_of "###..#####"
        row_of "####.#####"

        puzzle TASK_TRIPLE, "Z", "V>L!"
        row_of "......##.."
        row_of ".......#.."
        row_of "######.###"
        row_of "#####..###"
        row_of "#####.####"

        puzzle TASK_TRIPLE, "L", "<V<R!"
        row_of "##........"
        row_of "#........."
        row_of "#.########"
        row_of "#.########"
        row_of "#..#######"

        puzzle TASK_TRIPLE, "J", "V]L!"
        row_of "........##"
        row_of ".........#"
        row_of "########.#"
        row_of "########.#"
        row_of "#######..#"

        puzzle TASK_SINGLE, "I", "[RVR!"
        row_of "##.######."
        row_of "##.######."
        row_of "##....####"

        puzzle TASK_TETRIS, "I", "<V<R!"
        row_of "##........"
        row_of "#........."
        row_of "#.########"
        row_of "#.########"
        row_of "#.########"
        row_of "#.########"

; Perfect clears.
        puzzle TASK_PERFECT, "OI", "]!>!"
        row_of "####......"
        row_of "########.."

        puzzle TASK_PERFECT, "JJ", ">!RR>>!"
        row_of "####....##"
        row_of "####....##"

        puzzle TASK_PERFECT, "TOJ", "L>!<<!RR<!"
        row_of "##....####"
        row_of "##....####"
        row_of "##....####"

        puzzle TASK_PERFECT, "TLI", "RR>>!LV]VR!>!"
        row_of "####....##"
        row_of "#####...##"
        row_of "######..##"
        row_of "#####...##"

        puzzle TASK_PERFECT, "SJT", ">>!R<VL!RR!"
        row_of "###.....##"
        row_of "###....###"
        row_of "###...####"

        puzzle TASK_PERFECT, "TJSI", "V>!R!R>VR!L<!"
        row_of "###.....##"
        row_of "###....###"
        row_of "###...####"
        row_of "###....###"

        puzzle TASK_PERFECT, "JOLSI", "<<!!RR![R!<!"
        row_of "#.....####"
        row_of "#.....####"
        row_of "#.....####"
        row_of "#.....####"

; Combos.
        puzzle TASK_COMBO, "OOJ", "!!L>!"
        row_of "####..####"
        row_of "####..####"
        row_of "####..####"
        row_of "####..####"
        row_of "####..####"
        row_of "####..####"

        puzzle TASK_COMBO, "LZT", "L>>!LVL!R<!"
        row_of "###....###"
        row_of "###....###"
        row_of "###....###"
        row_of "###....###"
        row_of "######.###"

        puzzle TASK_COMBO, "TSOJ", "RR]!R]!>>!RR]!"
        row_of "######...."
        row_of "######...."
        row_of "######...."
        row_of "######...."
        row_of "######...."
        row_of "#######..."
        row_of "########.."

        puzzle TASK_COMBO, "ZIOJL", "L!!>!R<!L>>VR!"
        row_of "###....###"
        row_of "###....###"
        row_of "###....###"
        row_of "###....###"
        row_of "###....###"
        row_of "###.######"

; Triples, and harder doubles.
        puzzle TASK_T_SPIN_TRIPLE, "T", "<V<R!"
        row_of "##........"
        row_of "#........."
        row_of "#.########"
        row_of "#..#######"
        row_of "#.########"

        puzzle TASK_T_SPIN_TRIPLE, "T", "<V>L!"
        row_of ".....##..."
        row_of "......#..."
        row_of "#####.####"
        row_of "####..####"
        row_of "#####.####"

        puzzle TASK_T_SPIN_TRIPLE, "ZT", "]<!<V]L!"
        row_of "........##"
        row_of "#######.##"
        row_of "######..##"
        row_of "#######.##"

        puzzle TASK_T_SPIN_DOUBLE, "T", "<V<R!"
        row_of "##........"
        row_of "#........."
        row_of "#.########"
        row_of "#..#######"
        row_of "#..#######"

        puzzle TASK_T_SPIN_DOUBLE, "T", "V>L!"
        row_of "......##.."
        row_of ".......#.."
        row_of "######.###"
        row_of "#####..###"
        row_of "#####..###"

        puzzle TASK_T_SPIN_TRIPLE, "TT", "R[VLLVL!R[VLL!"
        row_of "..##......"
        row_of "...#......"
        row_of "##.#######"
        row_of "#..#######"
        row_of "#...######"
        row_of "##.#######"
        row_of "##.#######"

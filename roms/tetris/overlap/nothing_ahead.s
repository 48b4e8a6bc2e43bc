; The hooks of a variant that works nothing out ahead.

overlap_init = well_init

overlap_begin_tetrominoes:
overlap_begin_custom:
overlap_add_shape:
        rts
overlap_end:

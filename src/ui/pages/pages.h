/* The actions that open the pages. Each is defined at the foot of its page's file. */
#ifndef UI_PAGES_PAGES_H
#define UI_PAGES_PAGES_H

#include "ui/layout.h"

extern const Action open_challenge_page;
extern const Action open_editor_piece_page;
extern const Action open_editor_size_page;
extern const Action open_extras_page;
extern const Action open_help_page;
extern const Action open_home_page;
extern const Action open_learn_page;
extern const Action open_levels_page;
extern const Action open_menu_page;
extern const Action open_more_page;
extern const Action open_pack_action; /* the levels page, at the pack that is its value */
extern const Action open_packs_page;
extern const Action open_piece_page;
extern const Action open_race_page;
extern const Action open_review_page;
extern const Action open_shape_page;
extern const Action open_size_page;
extern const Action open_solvers_page;
extern const Action open_stones_page;
extern const Action open_variant_page;
extern const Action open_week_page;
extern const Action open_wiring_page;

#endif

#include "ui/action.h"

#include "base/string.h"
#include "ui/lights/editor.h"
#include "ui/pages/game_actions.h"
#include "ui/pages/page_actions.h"
#include "ui/pages/variant_choice.h"

// clang-format off
const ActionInfo actions[ACTION_COUNT] = {
    [ACTION_CELL] =      {"", perform_cell},
    [ACTION_SOLVE] =     {"Solve", perform_solve, can_solve, "Show or clear the solution", {'s'}},
    [ACTION_HINT] =      {"Hint", perform_hint, can_hint, "A hint", {'h'}},
    [ACTION_BEST_MOVE] = {"Shortest", perform_best_move, can_solve, "One move of the shortest way",
                          {'b'}},
    [ACTION_PLAY_OUT] =  {"Play out", perform_play_out, can_play_out, "Play the solution out",
                          {'p'}},
    [ACTION_TAKE] =      {"Take", perform_take, can_take, "Take the selected stones", {'t'}},
    [ACTION_UNDO] =      {"Undo", perform_undo, can_undo, "Undo", {'u', KEY_CONTROL | 'z'}},
    [ACTION_REDO] =      {"Redo", perform_redo, can_redo, "Redo",
                          {'y', KEY_CONTROL | 'y', KEY_CONTROL | KEY_SHIFT | 'z'}},
    [ACTION_NEW] =       {"New", perform_new, NULL, "A new board", {'n'}},
    [ACTION_NEXT] =      {"Next", perform_next},
    [ACTION_SKIP] =      {"Skip", perform_next},
    [ACTION_RESTART] =   {"Restart", perform_restart, NULL, "Start this board again", {'r'}},
    [ACTION_RETRY] =     {"Go back there", perform_retry, can_retry},
    [ACTION_EDIT] =      {"Edit", perform_edit, NULL, "Edit the board", {'e'}},
    [ACTION_COPY] =      {"Copy", perform_copy, NULL, "Copy the board as text", {KEY_CONTROL | 'c'}},
    [ACTION_PASTE] =     {"Paste", perform_paste, NULL, "Paste a board", {KEY_CONTROL | 'v'}},
    [ACTION_HOME] =      {"", open_home, NULL, "Choose what to play", {'g'}, true},
    [ACTION_LEVELS] =    {"Levels", open_levels, NULL, "Levels", {'l'}, true},
    [ACTION_MENU] =      {"Menu", open_menu, NULL, "The menu", {'m'}, true},
    [ACTION_HELP] =      {"Help", open_help, NULL, "This page", {'?', KEY_F1}, true},
    [ACTION_BACK] =      {"Back", perform_back, NULL, "Back, or cancel", {KEY_ESCAPE}, true},
    [ACTION_QUIT] =      {"Quit", perform_quit, NULL, "Quit; the game is kept",
                          {'q', KEY_CONTROL | 'q'}, true},

    [ACTION_CLEAR] =     {"Clear", perform_clear},
    [ACTION_INVERT] =    {"Invert", perform_invert},
    [ACTION_TOOL] =      {"", choose_tool},
    [ACTION_PEN] =       {"", choose_pen},
    [ACTION_GOAL] =      {"", choose_goal},
    [ACTION_STATES] =    {"", choose_states},
    [ACTION_WIRE_DONE] = {"", finish_wire},
    [ACTION_UNWIRE] =    {"Unwire", remove_wire},

    [ACTION_PAGE] =       {"", open_page},
    [ACTION_TAB] =        {"", choose_tab},
    [ACTION_TURN_PAGE] =  {"", turn_page},
    [ACTION_MORE_ROWS] =  {"", show_more_rows},
    [ACTION_THEME] =      {"", choose_theme},
    [ACTION_ANIMATION] =  {"", choose_animation},
    [ACTION_DIFFICULTY] = {"", choose_difficulty},
    [ACTION_SOLVER] =     {"", choose_solver},
    [ACTION_RACE] =       {"", start_race, can_race},
    [ACTION_LESSON] =     {"", choose_lesson},
    [ACTION_LEVEL] =      {"", choose_level},
    [ACTION_FIRST_OPEN] = {"", choose_first_open},
    [ACTION_DAILY] =      {"", choose_daily},
    [ACTION_CHALLENGE] =  {"", choose_challenge},
    [ACTION_NAMED_GAME] = {"", choose_named_game},
    [ACTION_OWN_PUZZLE] = {"", choose_own_puzzle},

    [ACTION_PIECE] =        {"", choose_piece},
    [ACTION_NO_SELF] =      {"", choose_no_self},
    [ACTION_SIZE] =         {"", choose_size},
    [ACTION_WIDTH] =        {"", choose_width},
    [ACTION_HEIGHT] =       {"", choose_height},
    [ACTION_TORUS] =        {"", choose_torus},
    [ACTION_START] =        {"", choose_start},
    [ACTION_PLAY_VARIANT] = {"Play", play_variant},
    [ACTION_PRESET] =       {"", choose_preset},
    [ACTION_SIDE] =         {"", choose_side},
    [ACTION_OPPONENT] =     {"", choose_opponent},
    [ACTION_TURN] =         {"", choose_turn},
    [ACTION_PLAY_STONES] =  {"Play", play_stones},
};
// clang-format on

bool action_is_available(const App *app, Action action)
{
    return actions[action].perform &&
           (!actions[action].is_available || actions[action].is_available(app));
}

Action action_for_key(unsigned key)
{
    for (int action = 0; action < ACTION_COUNT && key != KEY_NONE; action++)
        for (int i = 0; i < KEYS_FOR_AN_ACTION; i++)
            if (actions[action].keys[i] == key)
                return (Action)action;
    /* Some layouts need Shift for '?', and no plain letter minds it. */
    return key & KEY_SHIFT ? action_for_key(key & ~(unsigned)KEY_SHIFT) : ACTION_NONE;
}

void action_describe_keys(Action action, char *text, size_t size)
{
    text[0] = '\0';
    for (int i = 0; i < KEYS_FOR_AN_ACTION && actions[action].keys[i]; i++) {
        const unsigned key = actions[action].keys[i], base = key % KEY_CONTROL;
        if (key & KEY_SHIFT)
            continue; /* a habit from other programs, and not worth the room */
        append_text(text, size, "%s%s", *text ? ", " : "", key & KEY_CONTROL ? "Ctrl+" : "");
        if (base == KEY_F1 || base == KEY_ESCAPE)
            append_text(text, size, base == KEY_F1 ? "F1" : "Esc");
        else
            append_text(text, size, "%c",
                        is_letter((char)base) ? (int)base - 'a' + 'A' : (int)base);
    }
}

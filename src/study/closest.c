/* No press changes whether a witness covers an odd number of the wrong lamps, and presses can leave
 * any set of lamps wrong that agrees in that for every witness. So the witnesses are parity checks.
 */
#include "study/closest.h"

#include "engine/wazir.h"
#include "gf2/shortest/checks.h"

static const uint64_t MAX_WITNESS_CELLS = (uint64_t)1 << 28; /* in all of them together */
static const double SHORTENING_SECONDS = 0.3;

/* Where the search takes place: on the board, or on a tile that has the same witnesses. */
typedef struct {
    Rules rules; /* lent */
    Grid witnesses;
} Tile;

static bool list_witnesses(Engine *engine, Tile *tile, Error *error)
{
    const int count = engine_generator_count(engine, KERNEL_OF_TRANSPOSE);
    const uint64_t most = MAX_WITNESS_CELLS / rules_cells(&tile->rules);
    if ((uint64_t)count > most)
        return FAIL(error, "%d independent witnesses are past the limit of %d for this size", count,
                    (int)most);
    tile->witnesses = engine_generator_rows(engine, KERNEL_OF_TRANSPOSE, count);
    return true;
}

static bool find_tile(Engine *engine, const Rules *rules, Tile *tile, Error *error)
{
    tile->rules = *rules;
    if (!rules_are_plain_wazir(rules))
        return list_witnesses(engine, tile, error);

    tile->rules = (Rules){WAZIR, rules->width, rules->height};
    wazir_shrink_to_tile(&tile->rules.width, &tile->rules.height);
    Engine *small = engine_new(&tile->rules);
    const bool listed = list_witnesses(small, tile, error);
    engine_free(small);
    return listed;
}

/* Which of the tile's lines a line of the board repeats, or -1 for one between two tiles. */
static int fold_line(int line, int side)
{
    const int place = line % (2 * side + 2);
    if (place == side)
        return -1;
    return place < side ? place : 2 * side - place;
}

/* Adds all the tiles of a board to `sum`, which a witness then weighs as it does the board. */
static void fold(const Grid *board, Grid *sum)
{
    Grid band = grid_new(board->width, sum->height);
    for (int y = 0; y < board->height; y++)
        if (fold_line(y, sum->height) >= 0)
            bits_add(grid_row(&band, fold_line(y, sum->height)), grid_row(board, y), band.stride);
    for (int x = 0; x < band.width; x++) {
        const int column = fold_line(x, sum->width);
        for (int y = 0; y < band.height && column >= 0; y++)
            bit_add(grid_row(sum, y), (size_t)column, grid_get(&band, x, y));
    }
    grid_free(&band);
}

/* Sets `wrong` to few lamps, but for which the changes could be made. Returns whether they are
 * proven the fewest. They lie in the tile at the top left. */
static bool find_wrong_lamps(const Tile *tile, const Board *changes, const Watch *watch,
                             Board *wrong)
{
    Board folded = board_new(tile->rules.width, tile->rules.height, 2);
    fold(&changes->bits, &folded.bits);
    const bool proven = checks_lighten(&tile->witnesses, folded.bits.words, watch);
    *wrong = board_new(changes->bits.width, changes->bits.height, 2);
    for (int y = 0; y < folded.bits.height; y++)
        bits_add(grid_row(&wrong->bits, y), grid_row(&folded.bits, y), folded.bits.stride);
    board_free(&folded);
    return proven;
}

/* Returns the target that comes closest. */
static int search_targets(const Tile *tile, const Puzzle *puzzle, const Watch *watch,
                          Board *changes, Closest *closest)
{
    const int count = rules_target_count(&puzzle->rules);
    int best = 0;
    for (int target = 0; target < count; target++) {
        const Watch share = watch_share(watch, (size_t)(count - target));
        Board wrong;
        puzzle_changes(puzzle, target, changes);
        closest->proven &= find_wrong_lamps(tile, changes, &share, &wrong);
        if (target > 0 && board_sum(&wrong) >= board_sum(&closest->wrong)) {
            board_free(&wrong);
            continue;
        }
        board_free(&closest->wrong);
        closest->wrong = wrong;
        best = target;
    }
    return best;
}

/* Nothing is claimed about their number, but a person may have to make them. */
static void shorten_briefly(Engine *engine, const Watch *watch, Board *presses)
{
    Watch brief = *watch;
    brief.deadline = MIN(watch->deadline, clock_now() + SHORTENING_SECONDS);
    brief.keep_trying = false;
    engine_shorten(engine, presses, &brief);
}

bool closest_find(Engine *engine, const Puzzle *puzzle, const Watch *watch, Closest *closest,
                  Error *error)
{
    const Rules *rules = &puzzle->rules;
    Tile tile;
    if (!find_tile(engine, rules, &tile, error))
        return false;

    *closest = (Closest){.presses = rules_board(rules), .proven = true};
    Board changes = rules_board(rules);
    const int target = search_targets(&tile, puzzle, watch, &changes, closest);
    puzzle_changes(puzzle, target, &changes);
    board_subtract(&changes, &closest->wrong);
    engine_solve(engine, &changes, &closest->presses);
    if (rules_cells(rules) <= (size_t)MAX_WINDOW_SIDE * MAX_WINDOW_SIDE)
        shorten_briefly(engine, watch, &closest->presses);
    board_free(&changes);
    grid_free(&tile.witnesses);
    return true;
}

void closest_free(Closest *closest)
{
    board_free(&closest->presses);
    board_free(&closest->wrong);
}

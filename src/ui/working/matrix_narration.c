/* What is said of the matrix, in the words of algebra. */
#include "ui/working/narration.h"

enum { MAX_NAMED_ROWS = 6 };

/* The rows that the steps still to be taken change, or on the board those that they add. */
static void name_rows(const Walkthrough *walk, Narration *words)
{
    const Stage *stage = walkthrough_stage(walk);
    const StepSet left = deck_steps_left(walk->deck, walk->at);
    if (word_count(left) > MAX_NAMED_ROWS) {
        TELL_MORE(prompt, "the %d marked rows", word_count(left));
        return;
    }
    for (StepSet rest = left; rest; rest &= rest - 1) {
        const RowStep step = stage->steps[word_lowest(rest)];
        TELL_MORE(prompt, "%sR%d", rest == left ? "" : ", ",
                  1 + (stage_is_on_board(stage) ? step.other : step.row));
    }
}

static void tell_of_row_steps(const Walkthrough *walk, Narration *words)
{
    const Stage *stage = walkthrough_stage(walk);
    const RowStep step = *stage->steps;
    const char *add = walk->deck->start.modulus > 2 ? "Add multiples of" : "Add";
    if (stage_is_on_board(stage)) {
        TELL(reason, stage->kind == STAGE_CLEAR
                         ? "The last row is the board. Clear its left half with the pivot rows, "
                           "and its right half records the presses."
                         : "Adding a vector of the kernel leaves the left half 0. The shortest "
                           "solution is the lightest vector of that coset.");
        TELL(prompt, "%s ", add);
        name_rows(walk, words);
        TELL_MORE(prompt, " to the board.");
        return;
    }
    TELL(reason,
         "Gauss-Jordan elimination modulo %d. Column %s gets its pivot, a 1 in R%d, and 0 "
         "in every other row.",
         walk->deck->start.modulus, name_lamp(walk->deck, step.column).text,
         1 + (step.kind == ROW_ADD ? step.other : step.row));
    if (step.kind == ROW_SWAP) {
        TELL(prompt, "Swap R%d and R%d.", step.row + 1, step.other + 1);
    } else if (step.kind == ROW_SCALE) {
        TELL(prompt, "Multiply R%d by %d.", step.row + 1, step.times);
    } else {
        TELL(prompt, "%s R%d to ", add, step.other + 1);
        name_rows(walk, words);
        TELL_MORE(prompt, ".");
    }
}

Narration narrate_matrix(const Walkthrough *walk, const Matrix *rows)
{
    Narration narration = {0}, *words = &narration;
    const Deck *deck = walk->deck;
    const StageKind kind = walkthrough_stage(walk)->kind;
    if (walkthrough_stage(walk)->step_count > 0) {
        tell_of_row_steps(walk, words);
    } else if (kind == STAGE_DEALT) {
        TELL(reason, "Each card is a row: its lights, then its rings. That is the transpose of A, "
                     "the matrix of presses, beside the identity.");
        TELL(prompt, "Row operations modulo %d will reduce the left half.", rows->modulus);
    } else if (kind == STAGE_REDUCED) {
        TELL(reason, "The left half is in reduced row echelon form. In every row, A times the "
                     "right half still gives the left half.");
        TELL(prompt, "A has rank %d.", deck->reduction.pivot_count);
    } else if (kind == STAGE_QUIET) {
        TELL(reason, "Where the left half of a row is 0, its right half is in the kernel of A. "
                     "Those rows are a basis of the quiet patterns.");
        TELL(prompt, "A has nullity %d.", quiet_card_count(deck));
    } else if (kind == STAGE_STUCK) {
        TELL(reason, "The board is 0 in every pivot column, yet it is not 0. So it is not in the "
                     "span of the rows.");
        TELL(prompt, "A x = b has no solution.");
    } else {
        TELL(reason, "The left half of the board is 0, so its right half is an x with A x = b, "
                     "where b is what the presses must add.");
        TELL(prompt, "Its weight is %zu.", board_presses(deck, rows));
    }
    return narration;
}

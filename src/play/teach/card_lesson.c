#include "play/teach/card_lesson.h"

#include "formats/exact/notation.h"
#include "study/shortest_solution.h"

// clang-format off
const CardExercise card_exercises[CARD_EXERCISE_COUNT] = {
    {3, "x../..x/.x.",
     "Any board would be easy if you could flip one light alone. Solve finds out how. It starts "
     "with a card for each press.",
     "We will add up cards until each changes just one light.",
     "Solved, with no guessing! Each card’s rings put out one light, so all their rings "
     "together put out the whole board.",
     "The same cards solve every 3×3 board. Next: the 5×5."},
    {5, "..x../.xxx./.xx../xxx.x/.x.xx",
     "The real board has 25 presses, so it has 25 cards. The work is just the same, and this time "
     "Solve does it for you.",
     "Click Play out, and keep an eye on the last two cards.",
     "So that is Solve: give lights their own cards, add up those of the lit lights, and shorten "
     "the sum with quiet patterns.",
     "After Solve, click How? to see your own board’s cards.", true},
};
// clang-format on

Deck *card_exercise_deck(const CardExercise *exercise)
{
    Error unused;
    Puzzle puzzle = puzzle_new(&(Rules){WAZIR, exercise->side, exercise->side});
    parse_rows(exercise->rows, (Place){0, 0}, &puzzle.rules, &puzzle.lights, &unused);
    Board answer = rules_board(&puzzle.rules);
    Engine *engine = engine_new(&puzzle.rules);
    shortest_solution(engine, &puzzle, &(Watch){NEVER}, &answer);
    engine_free(engine);

    Deck *deck = deck_new(&puzzle, &answer, &unused);
    board_free(&answer);
    puzzle_free(&puzzle);
    return deck;
}

#include "play/teach/lessons.h"

#include "formats/exact/notation.h"

// clang-format off
const Lesson lessons[LESSON_COUNT] = {
    {"A press", "What it does, and why order never matters", {
        {".x.../xxx../.x.../...../.....", {
            {TASK_PRESS, false, "A press flips a light and the four beside it: dark ones light "
                "up, and lit ones go dark. Press the ringed light, and watch.", "c3"},
            {TASK_PRESS, false, "Five lights changed. Now press the same light again.", "c3"},
            {TASK_SHORTEST, false, "You are back where you began. A second press undoes the first, "
                "so no light ever needs two. Now turn these five off with one press."}},
         "Well done! A dark board is the goal of the game."},
        {"...../.xx../x..../.x.xx/...x.", {
            {TASK_SHORTEST, false, "These three presses clear the board. Make them in any order "
                "you like."}},
         "Any order works: all that counts for a light is how often it was flipped. So a solution "
         "is just a set of lights to press."}}},

    {"Chase the lights", "Clear the board row by row, from the top", {
        {".x.x./xxxxx/x.x.x/xxx.x/x.xx.", {
            {TASK_ROW, false, "To turn a light off and leave the rest of its row alone, press the "
                "light under it. Do that for each lit light in the top row."},
            {TASK_ROW, false, "The top row is dark, and will stay so. Now the second row: press "
                "under each of its lit lights."},
            {TASK_CHASE, false, "This is called chasing the lights. Keep going, row by row, down "
                "to the bottom."}},
         "Cleared, with no thinking at all. This board was a lucky one."},
        {"x.x../x.xxx/xxxxx/xx..x/.xx..", {
            {TASK_CHASE, true, "Your turn, without rings. Start with the top row, and press under "
                "each lit light. Then take the next row."}},
         "Well chased! Most boards end like this, with lights in the bottom row alone. The next "
         "lesson gets rid of them."}}},

    {"Read the bottom row", "A small table that finishes any board", {
        {"...../...../...../...../x...x", {
            {TASK_CALL, false, "Lights left in the bottom row call for presses in the top row. "
                "Find this bottom row in the table, and make the presses beside it."},
            {TASK_CHASE, false, "Now chase the lights down again. This time none will be left."}},
         "That is the whole method: chase, read the bottom row, press the top row, and chase "
         "again.", AID_TABLE},
        {"x.x.x/x.x.x/x.x.x/x..xx/..xxx", {
            {TASK_CHASE, true, "Now a whole board, on your own. First chase the lights down to the "
                "bottom row."},
            {TASK_CALL, true, "Find your bottom row in the table, and make the presses "
                "beside it in the top row."},
            {TASK_CHASE, true, "Good. Chase them down once more."}},
         "You can now clear any board that New deals. Help keeps the table for you.",
         AID_TABLE}}},

    {"Reach par", "Quiet patterns make a solution shorter", {
        {"...../.x.x./...../x...x/.xxx.", {
            {TASK_QUIET, false, "Remember how this board looks. Then press every ringed light, and "
                "see what has changed."}},
         "Nothing at all! These presses cancel out: they are a quiet pattern. Add them to a "
         "solution, and it is still a solution."},
        {"x.x.x/x.x.x/..x../.xxx./..x..", {
            {TASK_CHASE, true, "Chase this board down, and see how many presses that takes."}},
         "Cleared. Par, at the top, is the fewest presses that will do, and a chase often takes "
         "more.", AID_NONE, true},
        {"x.x.x/x.x.x/..x../.xxx./..x..", {
            {TASK_SHORTEST, true, "The rings are your chase, and the diamonds a quiet pattern. "
                "Where both meet, two presses would cancel. So press only the lights with a "
                "single mark."}},
         "That is par! Where a solution covers more than half of a quiet pattern, swap that part "
         "for the rest of the pattern.", AID_CHASE | AID_SWAP, true},
        {".x.../..xxx/.x.x./..xxx/...x.", {
            {TASK_SHORTEST, true, "Now for some practice. Here is another chase, and another quiet "
                "pattern. Again, press only the lights with a single mark."}},
         "Par again, where the chase would have taken ten. The 5×5 has just three quiet "
         "patterns, and you have met two.", AID_CHASE | AID_SWAP, true, true},
        {"x.x.x/.x.x./xxxx./xx.../xxxx.", {
            {TASK_SHORTEST, true, "The rings are a chase, and the pictures the quiet patterns. "
                "Find the one that is more than half ringed. Press the rest of it, and any ring "
                "outside it."}},
         "That is par, in half the presses of the chase.", AID_CHASE | AID_PATTERNS, true, true},
        {"x.xxx/x..x./...xx/.x.xx/xxx.x", {
            {TASK_SHORTEST, true, "Now plan it yourself. Chase in pencil, by right click or X: "
                "small squares show what would be left lit. Then swap in a pattern, and press."}},
         "Par, and all your own! That is the way to par on any board: plan a chase, and then try "
         "the three patterns.", AID_PATTERNS, true, true}}},

    {"No solution", "Why some boards can never be cleared", {
        {"...../...../...../...../x....", {
            {TASK_TRY, false, "One light is left, yet it cannot be turned off. The diamonds are a "
                "quiet pattern. Make any three presses, and watch the count under the board."},
            {TASK_CHASE, true, "Every press changes an even number of diamonds, so the count stays "
                "odd. Now chase the lights down, and keep watching."}},
         "An odd count can never be 0, so this board has no solution. Three boards in four are "
         "like it, but New never deals one.", AID_WITNESS}}},

    {"How Solve does it", "Add up cards until each changes one light"},
};
// clang-format on

int lesson_length(int lesson)
{
    int count = 0;
    while (count < MAX_EXERCISES && lesson_exercise(lesson, count)->rows)
        count++;
    return count;
}

Puzzle exercise_puzzle(const Exercise *exercise)
{
    Puzzle puzzle = puzzle_new(&CLASSIC_RULES);
    Error unused;
    parse_rows(exercise->rows, (Place){0, 0}, &puzzle.rules, &puzzle.lights, &unused);
    return puzzle;
}

/* The last lesson is played with cards, on a page of its own, so it has no rounds. */
#ifndef PLAY_TEACH_CARD_LESSON_H
#define PLAY_TEACH_CARD_LESSON_H

#include "play/teach/deck.h"

enum { CARD_EXERCISE_COUNT = 2 };

/* The other stages have the words that they have for any puzzle. */
typedef struct {
    int side;
    const char *rows;
    const char *opening, *first_prompt;
    const char *conclusion, *last_prompt;
    bool is_watched; /* it has too many steps to take by hand */
} CardExercise;

extern const CardExercise card_exercises[CARD_EXERCISE_COUNT];

Deck *card_exercise_deck(const CardExercise *exercise);

#endif

/* Pieces: which cells a press reaches. Each is a set of leaps, Betza's atoms. */
#ifndef RULES_PIECE_H
#define RULES_PIECE_H

#include "base/error.h"

enum { LEAP_COUNT = 9, PIECE_NAME_SIZE = 2 * LEAP_COUNT + 1, NAMED_PIECES = 13 };

/* One step, taken in all eight directions. */
typedef struct {
    char letter;
    int far, near;
} Leap;

typedef struct {
    uint16_t leaps; /* a bit for each leap */
    uint16_t rides; /* those among them that repeat their step */
} Piece;

typedef struct {
    const char *name, *betza, *description;
} NamedPiece;

extern const Leap leaps[LEAP_COUNT];
extern const NamedPiece named_pieces[NAMED_PIECES];

#define WAZIR ((Piece){1, 0})

static inline bool piece_equal(Piece a, Piece b)
{
    return a.leaps == b.leaps && a.rides == b.rides;
}

/* A name in either case, or Betza letters in capitals. */
bool piece_parse(const char *text, Piece *piece, Error *error);

/* To and from a place in named_pieces; -1 for a piece without a name. */
Piece piece_named(int index);
int piece_index(Piece piece);

void piece_betza(Piece piece, char text[PIECE_NAME_SIZE]);

/* Its name, or else its Betza letters. */
void piece_name(Piece piece, char text[PIECE_NAME_SIZE]);

#endif

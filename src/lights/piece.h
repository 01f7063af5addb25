/* Pieces: which cells a press reaches. Each is a set of Betza's atoms, which leap or ride. */
#ifndef LIGHTS_PIECE_H
#define LIGHTS_PIECE_H

#include "base/error.h"

enum { ATOM_COUNT = 9, PIECE_NAME_SIZE = 2 * ATOM_COUNT + 1, NAMED_PIECES = 13 };

/* One step, taken in all eight directions. */
typedef struct {
    char letter;
    int far, near;
} Atom;

typedef struct {
    uint16_t leaps; /* a bit for each atom */
    uint16_t rides; /* those among them that repeat their step */
} Piece;

typedef struct {
    const char *name, *betza, *description;
} NamedPiece;

extern const Atom atoms[ATOM_COUNT];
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

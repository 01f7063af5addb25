#include "rules/piece.h"

#include "base/string.h"

#include <string.h>
#include <strings.h>

const Leap leaps[LEAP_COUNT] = {
    {'W', 1, 0}, {'F', 1, 1}, {'D', 2, 0}, {'N', 2, 1}, {'A', 2, 2},
    {'H', 3, 0}, {'C', 3, 1}, {'Z', 3, 2}, {'G', 3, 3},
};

const NamedPiece named_pieces[NAMED_PIECES] = {
    {"Wazir", "W", "steps one square straight: the classic game"},
    {"Fers", "F", "steps one square diagonally"},
    {"Dabbaba", "D", "leaps two squares straight"},
    {"Ferdaba", "FD", "moves as a Fers or as a Dabbaba"},
    {"Alfil", "A", "leaps two squares diagonally"},
    {"Squirrel", "DNA", "leaps to every square that is two away"},
    {"Camel", "C", "leaps three squares one way and one the other"},
    {"Zebra", "Z", "leaps three squares one way and two the other"},
    {"Knight", "N", "leaps two squares one way and one the other"},
    {"King", "K", "steps one square in any direction"},
    {"Rook", "R", "rides along its whole row and column"},
    {"Bishop", "B", "rides along both of its diagonals"},
    {"Queen", "Q", "rides along rows, columns and diagonals"},
};

/* What one letter stands for; no leaps if it is none of Betza's. */
static Piece piece_of_letter(char letter)
{
    static const struct {
        char letter, atoms[3];
        bool rides;
    } shorthands[] = {{'K', "WF", false}, {'R', "W", true},  {'B', "F", true},
                      {'Q', "WF", true},  {'L', "C", false}, {'J', "Z", false}};
    const char itself[] = {letter, '\0'}, *atoms = itself;
    bool rides = false;
    for (size_t i = 0; i < COUNT_OF(shorthands); i++) {
        if (letter == shorthands[i].letter) {
            atoms = shorthands[i].atoms;
            rides = shorthands[i].rides;
        }
    }
    uint16_t steps = 0;
    for (int i = 0; i < LEAP_COUNT; i++)
        if (strchr(atoms, leaps[i].letter))
            steps |= (uint16_t)(1 << i);
    return (Piece){steps, rides ? steps : 0};
}

/* A letter rides if it is doubled, or followed by 0, which is a range without limit. */
static bool parse_betza(const char *text, Piece *piece)
{
    *piece = (Piece){0, 0};
    for (const char *c = text; *c; c++) {
        const Piece part = piece_of_letter(*c);
        const bool doubled = c[1] == *c, unlimited = c[1] == '0';
        if (!part.leaps || (doubled && *c == 'K'))
            return false;
        piece->leaps |= part.leaps;
        piece->rides |= doubled || unlimited ? part.leaps : part.rides;
        if (unlimited)
            c++;
    }
    return piece->leaps != 0;
}

Piece piece_named(int index)
{
    Piece piece;
    parse_betza(named_pieces[index].betza, &piece);
    return piece;
}

int piece_index(Piece piece)
{
    for (int i = 0; i < NAMED_PIECES; i++)
        if (piece_equal(piece, piece_named(i)))
            return i;
    return -1;
}

bool piece_parse(const char *text, Piece *piece, Error *error)
{
    char names[NAMED_PIECES * 12] = "";
    for (int i = 0; i < NAMED_PIECES; i++)
        if (strcasecmp(text, named_pieces[i].name) == 0)
            return parse_betza(named_pieces[i].betza, piece);
    if (parse_betza(text, piece))
        return true;

    if (strstr(text, "KK"))
        return FAIL(error, "a doubled K is no piece; a King that rides is the Queen, Q");
    for (int i = 0; i < NAMED_PIECES; i++)
        append_text(names, sizeof names, "%s, ", named_pieces[i].name);
    return FAIL(error,
                "no piece is called '%.40s'; choose %sor Betza letters (W F D N A H C Z G, doubled "
                "to ride; R B Q K)",
                text, names);
}

void piece_betza(Piece piece, char text[PIECE_NAME_SIZE])
{
    for (int i = 0; i < LEAP_COUNT; i++) {
        if (piece.leaps >> i & 1)
            *text++ = leaps[i].letter;
        if (piece.rides >> i & 1)
            *text++ = leaps[i].letter;
    }
    *text = '\0';
}

void piece_name(Piece piece, char text[PIECE_NAME_SIZE])
{
    const int index = piece_index(piece);
    if (index < 0)
        piece_betza(piece, text);
    else
        put_text(text, PIECE_NAME_SIZE, "%s", named_pieces[index].name);
}

#include "x11/keys.h"

#include "base/string.h"
#include "ui/pages/game_page.h"

#include <X11/XKBlib.h>
#include <X11/Xutil.h>
#include <string.h>

static unsigned named_key(KeySym symbol)
{
    static const struct {
        KeySym symbol;
        unsigned key;
    } keys[] = {
        {XK_Left, KEY_LEFT},
        {XK_Right, KEY_RIGHT},
        {XK_Up, KEY_UP},
        {XK_Down, KEY_DOWN},
        {XK_KP_Left, KEY_LEFT},
        {XK_KP_Right, KEY_RIGHT},
        {XK_KP_Up, KEY_UP},
        {XK_KP_Down, KEY_DOWN},
        {XK_KP_4, KEY_LEFT},
        {XK_KP_6, KEY_RIGHT},
        {XK_KP_8, KEY_UP},
        {XK_KP_2, KEY_DOWN},
        {XK_Return, KEY_ENTER},
        {XK_KP_Enter, KEY_ENTER},
        {XK_Tab, KEY_TAB},
        {XK_ISO_Left_Tab, KEY_TAB},
        {XK_Escape, KEY_ESCAPE},
        {XK_F1, KEY_F1},
        {XK_Page_Up, KEY_PAGE_UP},
        {XK_Page_Down, KEY_PAGE_DOWN},
        {XK_Arabic_question_mark, '?'},
    };
    if (symbol >= XK_space && symbol <= XK_asciitilde)
        return (unsigned)to_lower((char)symbol);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i].symbol == symbol)
            return keys[i].key;
    return KEY_NONE;
}

/* Not a dead key, a modifier, a function key or a vendor's own. */
static bool is_character(KeySym symbol)
{
    const bool is_legacy_character = symbol != NoSymbol && symbol < 0xFD00;
    const bool is_unicode = symbol > 0xFFFF && symbol <= 0x110FFFF;
    return is_legacy_character || is_unicode;
}

static KeySym symbol_of(Display *display, unsigned code, unsigned modifiers, unsigned group)
{
    unsigned used = 0;
    KeySym symbol = NoSymbol;
    XkbLookupKeySym(display, (KeyCode)code, XkbBuildCoreState(modifiers, group), &used, &symbol);
    return symbol;
}

/* A set of the letters from a to z, a bit for each. */
typedef uint32_t Letters;

static Letters letter_bit(KeySym symbol)
{
    return symbol >= XK_a && symbol <= XK_z ? (Letters)1 << (symbol - XK_a) : 0;
}

/* Those that have a key of their own in a layout. Xlib knows that without asking the server. */
static Letters letters_of(Display *display, unsigned group)
{
    int first = 0, last = 0;
    Letters letters = 0;
    XDisplayKeycodes(display, &first, &last);
    for (int code = first; code <= last; code++)
        letters |= letter_bit(symbol_of(display, (unsigned)code, 0, group));
    return letters;
}

static bool is_latin(Letters letters)
{
    enum { HALF_THE_ALPHABET = 13 };
    return __builtin_popcount(letters) > HALF_THE_ALPHABET;
}

/* What the key says in a loaded Latin layout that has letters beyond `own`, or else on an American
 * keyboard. */
static KeySym latin_twin(const XKeyEvent *event, Letters own)
{
    static const struct {
        unsigned first_code;
        const char *letters;
    } rows[] = {{24, "qwertyuiop"}, {38, "asdfghjkl"}, {52, "zxcvbnm"}};
    for (unsigned group = 0; group < XkbNumKbdGroups; group++) {
        const Letters letters = letters_of(event->display, group);
        if (is_latin(letters) && letters & ~own)
            return symbol_of(event->display, event->keycode, 0, group);
    }
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const unsigned first = rows[i].first_code;
        if (event->keycode >= first && event->keycode < first + strlen(rows[i].letters))
            return (KeySym)rows[i].letters[event->keycode - first];
    }
    return NoSymbol;
}

/* A key stands in for a letter that its layout lacks: with Ctrl in any layout, and alone in one of
 * another script. Returns that letter, or KEY_NONE. */
static unsigned missing_letter(const XKeyEvent *event, KeySym symbol)
{
    const unsigned group = XkbGroupForCoreState(event->state);
    const Letters own = letters_of(event->display, group);
    const bool needs_alt_gr = symbol != symbol_of(event->display, event->keycode,
                                                  event->state & (ShiftMask | LockMask), group);
    const bool of_other_script = !is_latin(own) && is_character(symbol) && !needs_alt_gr;
    if (!(event->state & ControlMask) && !of_other_script)
        return KEY_NONE;
    const KeySym twin = latin_twin(event, own);
    return letter_bit(twin) & ~own ? (unsigned)twin : KEY_NONE;
}

/* Alt, Super and Hyper are for the desktop's shortcuts, on whichever modifiers they sit. One that
 * also shifts to a further level of the layout is needed for typing. */
static unsigned desktop_modifiers(Display *display)
{
    const unsigned claimed = XkbKeysymToModifiers(display, XK_Super_L) |
                             XkbKeysymToModifiers(display, XK_Super_R) |
                             XkbKeysymToModifiers(display, XK_Hyper_L);
    const unsigned for_typing = XkbKeysymToModifiers(display, XK_ISO_Level3_Shift) |
                                XkbKeysymToModifiers(display, XK_ISO_Level5_Shift);
    return Mod1Mask | (claimed & ~for_typing & ~(unsigned)(ShiftMask | LockMask | ControlMask));
}

unsigned key_from_event(XKeyEvent *event)
{
    char unused[8];
    KeySym symbol = NoSymbol;
    XLookupString(event, unused, sizeof unused, &symbol, NULL);
    unsigned key = named_key(symbol);
    /* Greek and Hebrew have punctuation where Q would be. */
    const bool is_punctuation = key > ' ' && key <= '~' && !is_letter((char)key);
    const bool is_spare = key == KEY_NONE || (is_punctuation && !page_shortcut(&game_page, key));
    const unsigned letter = is_spare ? missing_letter(event, symbol) : KEY_NONE;
    if (letter != KEY_NONE)
        key = letter;
    if (key == KEY_NONE || event->state & desktop_modifiers(event->display))
        return KEY_NONE;
    return key | (event->state & ControlMask ? KEY_CONTROL : 0) |
           (event->state & ShiftMask ? KEY_SHIFT : 0);
}

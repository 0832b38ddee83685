/* Edits to a line of UTF-8. None of them ever splits a letter. */
#ifndef CLIENT_MENU_TYPING_H
#define CLIENT_MENU_TYPING_H

#include <stdbool.h>
#include <stddef.h>

/* Of the first letter of a text that is not empty. */
int typing_letter_bytes(const char *text);

/* Of the last letter before `end`, or 0 if there is none. */
size_t typing_last_letter_bytes(const char *text, size_t end);

/* These return false, and leave the text alone, if the result would not fit in `size` bytes. */
bool typing_add(char *text, size_t size, const char *typed);

/* Takes the first line that has anything on it, without the blanks around it. */
bool typing_paste(char *text, size_t size, const char *pasted);

void typing_erase(char *text);

/* Turns the last letter to its neighbour on a wheel of letters, digits and marks. */
void typing_turn(char *text, int step);

#endif

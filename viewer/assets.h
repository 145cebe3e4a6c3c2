/* Files that the build embeds (see judge/watching/viewer.py), so that the program needs none when
 * it runs: VERSION, and those under page/ and messages/. */
#ifndef ASSETS_H
#define ASSETS_H

typedef struct {
    const char *name;
    const unsigned char *text;
} Asset;

/* It ends with one that has no name. */
extern const Asset ASSETS[];

/* The text of a file such as "page/style.css", or "" if there is none. */
const char *asset(const char *name);

#endif

/* The C library's balanced tree, which no choice of keys can slow down. */
#ifndef SERVER_DIRECTORY_TREE_H
#define SERVER_DIRECTORY_TREE_H

#include <search.h>

#include "proto/link/address.h"

/* It holds pointers to items that are kept elsewhere. */
typedef struct Tree {
    void *root;
    int (*compare)(const void *a, const void *b);
} Tree;

/* The item that compares equal to `like`, or NULL. */
static inline void *tree_find(const Tree *tree, const void *like)
{
    void *const *node = (void *const *)tfind(like, &tree->root, tree->compare);
    return node == NULL ? NULL : *node;
}

/* It has no equal there. False when memory runs out. */
static inline bool tree_add(Tree *tree, void *item)
{
    return tsearch(item, &tree->root, tree->compare) != NULL;
}

static inline void tree_remove(Tree *tree, const void *item)
{
    tdelete(item, &tree->root, tree->compare);
}

static inline int compare_numbers(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static inline int compare_endpoints(Endpoint a, Endpoint b)
{
    return a.ip != b.ip ? compare_numbers(a.ip, b.ip) : compare_numbers(a.port, b.port);
}

#endif

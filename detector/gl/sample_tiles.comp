// Samples the pictures of a sliding network from the frame.

int levelAt(int picture, int x, int y) {
    Patch where = tiles[firstTile + picture].where;
    return levelInPatch(where, octaveOf(where), x, y);
}

// The tiles of cells that a sliding network goes over. Comes after lattice.glsl.

struct CellTile {
    Lattice lattice;
    Patch where;
};

layout(std430, binding = 2) readonly buffer Tiles { CellTile tiles[]; };
uniform int firstTile;  // Of this batch.

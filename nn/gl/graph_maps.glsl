// The feature maps of a graph. Those of all pictures of a batch share one buffer, in which places are counted in uvec2.
// A map is stored as planes of eight channels, one plane after another. In a plane, a pixel's eight bytes take one uvec2,
// and the 16-bit values of a head take two.

layout(std430, binding = 1) buffer Maps { uvec2 maps[]; };

// One picture in one stage. gpu_graph.hpp has the same struct.
struct Picture {
    int firstGroup;
    int sourcePlace;
    int addendPlace;
    int resultPlace;
    ivec2 sourceSize;
    ivec2 resultSize;
};

uniform int groupOffset;  // A large stage takes several dispatches, each with a range of its work groups.

// Work groups are numbered across, through all pictures. Each row of them is for one plane of the result.
int groupInStage() {
    return groupOffset + int(gl_WorkGroupID.x);
}

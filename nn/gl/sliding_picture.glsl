// One picture in one dispatch of a sliding network. sliding_network.hpp has the same struct. Places and pitches are
// counted in words.
struct Picture {
    int firstGroup;
    int inputPlace;
    int inputPitch;
    int outputPlace;
    int width;  // Of what this dispatch makes, in pixels.
    int height;
};

#version 130

// Converts a frame's planes to R'G'B'. Each fragment is one pixel of the frame.

// There is no branch for the layout, since a software renderer would run all sides of it. Semi-planar chroma is one
// texture that serves as both `cb` and `cr`. For grey, `toRgb` ignores them.
uniform sampler2D luma;
uniform sampler2D cb;
uniform sampler2D cr;
uniform vec2 channelOfCr;     // (1, 0) for red, or (0, 1) for green.
uniform vec2 pixelsToChroma;  // From the frame's pixels to the chroma planes' texture coordinates.
uniform vec3 offset;          // The texture values of black.
uniform mat3 toRgb;           // It includes the range and the bit depth.

out vec4 colour;

void main() {
    vec2 place = gl_FragCoord.xy * pixelsToChroma;
    vec3 yuv = vec3(texelFetch(luma, ivec2(gl_FragCoord.xy), 0).r,
                    texture(cb, place).r,
                    dot(texture(cr, place).rg, channelOfCr));
    colour = vec4(toRgb * (yuv - offset), 1.0);
}

// Samples the patch of the frame that a network sees. Comes after octave_store.glsl and candidate.glsl.

uniform ivec4 firstOctave;

Octave octaveAfter(ivec4 first, int halvings) {
    Octave octave = octaveFrom(first);
    // Once an octave has shrunk to one pixel, it stands for all further ones.
    for (int number = 0; number < halvings && octave.size != ivec2(1); ++number) octave = halvedOctave(octave);
    return octave;
}

Octave octaveOf(Patch where) {
    return octaveAfter(firstOctave, where.octave);
}

int levelInPatch(Patch where, Octave octave, int x, int y) {
    ivec4 origin = ivec4(where.wholeX, where.wholeY, where.fractionX, where.fractionY);
    const int unlimitedReach = 1 << 24;
    return samplePixel(octave, origin, ivec2(where.cosine, where.sine), unlimitedReach, x, y);
}

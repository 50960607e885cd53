// One pass of the transform that dft.cpp describes. `line.x` is the length of a line, and `line.y` is the step from one of
// its elements to the next.
void compute(ivec3 at, int index) {
    int place = index / line.y % line.x;
    int span = done * radix;
    int term = index + (place / span * done + place % done - place) * line.y;
    int turnStep = place % span * (line.x / span);
    vec2 sum = vec2(0);
    for (int r = 0, turn = 0; r < radix; ++r) {
        vec2 value = input_values[term + r * (line.x / radix) * line.y];
        vec2 w = twiddles[turn];
        sum += vec2(value.x * w.x - value.y * w.y, value.x * w.y + value.y * w.x);
        turn += turnStep;
        if (turn >= line.x) turn -= line.x;
    }
    output_values[index] = sum * scale;
}

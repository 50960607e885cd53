// Hides the faces in a film, apart from one person's. The film is a pan over a 512x512 grey picture, whose bytes come
// on standard input; a second, smaller copy of it plays a bystander. The masked frames go to standard output.
#include <iostream>
#include <rankface/hider.hpp>
#include <rankface/project.hpp>

int main() try {
    using namespace rankface;
    constexpr double kFrameRate = 25;
    GreyImage picture({512, 512});
    std::cin.read(reinterpret_cast<char*>(picture.view().pixels), picture.size().area());
    for (int y = 0; y < 128; ++y) {
        for (int x = 0; x < 128; ++x) picture.at(340 + x, 100 + y) = picture.at(80 + 2 * x, 2 * y);
    }
    std::vector<GreyImage> film;
    for (int left = 0; left < 30; left += 3) film.emplace_back(picture.view().crop({left, 0, 480, 256}));

    Hider hider;
    VideoAnalysis analysis = hider.startVideo(kFrameRate);
    for (int index = 0; index < std::ssize(film); ++index) hider.add(film[index], index / kFrameRate, analysis);

    Project project({analysis.finish()});
    for (const Face& face : project.facesAt(0, 0)) {
        if (face.w > 70) project.keep(face.id);  // The speaker is the one in front.
    }
    for (int index = 0; index < std::ssize(film); ++index) {
        const ImageView<std::uint8_t> frame = film[index].view();
        paintMasks(frame, project.masksAt(0, index / kFrameRate), {.kind = MaskKind::solid});
        std::cout.write(reinterpret_cast<const char*>(frame.pixels), frame.size().area());
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

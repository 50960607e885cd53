// Prints the faces in a binary PGM picture on standard input.
#include <iostream>
#include <rankface/detector.hpp>

int main() try {
    std::string magic;
    rankface::Size size;
    int white = 0;
    std::cin >> magic >> size.width >> size.height >> white;
    rankface::GreyImage picture(size);
    std::cin.ignore().read(reinterpret_cast<char*>(picture.view().pixels), size.area());
    if (!std::cin || magic != "P5" || white != 255) throw rankface::Error("expected an 8-bit binary PGM");

    rankface::Detector detector;
    for (const rankface::Face& face : detector.detect(picture)) {
        std::cout << face.x << ' ' << face.y << ' ' << face.w << ' ' << face.h << ' ' << face.score << '\n';
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

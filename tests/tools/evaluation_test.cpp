#include <numeric>

#include "tests/support/support.hpp"
#include "tools/evaluation/assignment.hpp"
#include "tools/evaluation/curve.hpp"
#include "tools/evaluation/tracks.hpp"

namespace rankface::test {
namespace {

TEST(Labels, TablesAreReadHoweverASpreadsheetSavedThem) {
    for (const char* text :
         {"file,x,y,w,h\n\"a, b.jpg\",1.5,2,30,40\nc.jpg,,,,\n",
          "\xef\xbb\xbfMy labels;;;;\r\n\r\nImage;Left;Top;Width;Height\r\na, "
          "b.jpg;1,5;2;30;40\r\n;;;;\r\nc.jpg;;;;\r\n",
          "width\theight\tfilename\txmin\tymin\txmax\tymax\n640\t480\ta, b.jpg\t1.5\t2\t31.5\t42\n640\t480\tc.jpg\n",
          "\"a, b.jpg\", 1.5, 2, 30, 40\nc.jpg"}) {
        const std::vector<evaluation::LabelledImage> labels = evaluation::parseLabels(text, "labels");
        ASSERT_THAT(labels, SizeIs(2)) << text;
        EXPECT_EQ(labels[0].name, "a, b.jpg");
        EXPECT_THAT(labels[0].boxes, ElementsAre(Box{1.5, 2, 30, 40}));
        EXPECT_THAT(labels[1].boxes, IsEmpty());
    }
}

TEST(Labels, EllipsesBecomeTheirBoundingBoxes) {
    EXPECT_THAT(evaluation::parseLabels("2002/img_1\n1\n30 20 0 100 50  1\n", "labels").at(0).boxes,
                ElementsAre(Box{70, 30, 60, 40}));
}

TEST(Labels, ErrorsNameTheLine) {
    const auto problem = [](const char* text) { return errorOf([&] { evaluation::parseLabels(text, "labels"); }); };
    EXPECT_THAT(problem("file,x,y,w,h\na,1,2,3,4\nb,1,two,3,4"), HasSubstr("labels: line 3: 'two' is not a number"));
    EXPECT_THAT(problem("file;x;y;w;h\na;1,234;2;3;4"), HasSubstr("line 2: '1,234' could be decimals or thousands"));
    EXPECT_THAT(problem("file,cx,cy,rx,ry\na,1,2,3,4"), HasSubstr("line 1: these column names are unknown"));
    EXPECT_THAT(problem("img\n2\n30 20 0 100 50 1"), HasSubstr("the file ends where an ellipse should be"));
}

TEST(Curve, CountsEachLabelOnceAndNeverSplitsEqualScores) {
    const Box first{0, 0, 10, 10};
    const Box second{50, 0, 10, 10};
    const std::vector<Face> found{{first, 9}, {first, 5}, {second, 5}};
    const evaluation::Curve curve({{"a", {first, second}}}, {found}, {.reframe = false});
    EXPECT_EQ(curve.atRate(0).recall, 0.5);
    EXPECT_EQ(curve.atRate(1).recall, 1);
    EXPECT_EQ(curve.atThreshold(5).falsePositives, 0);
}

TEST(Curve, ADetectionOnAnIgnoredLabelCountsForNothing) {
    std::vector<evaluation::LabelledImage> labels =
        evaluation::parseLabels("file,x,y,w,h,ignore\na,0,0,30,30,0\na,50,0,10,10,0\na,90,0,30,30,1", "labels");
    evaluation::ignoreSmallerThan(24, labels);
    const std::vector<Face> found{{{50, 0, 12, 12}, 9}, {{90, 0, 30, 30}, 8}, {{0, 11, 30, 30}, 7}};
    const evaluation::Curve curve(labels, {found}, {.reframe = false, .hitIou = 0.4});
    EXPECT_EQ(curve.faces, 1);
    EXPECT_EQ(curve.atRate(0).recall, 1);
}

TEST(AveragePrecision, PassesOverFacesOutsideTheSubsetAndCountsASecondHitAsFalse) {
    const std::vector<evaluation::LabelledImage> labels = evaluation::parseLabels(
        "image,x,y,w,h,easy,medium,hard\n"
        "a,0,0,30,30,0,1,1\n"
        "a,50,0,30,30,0,0,1\n"
        "a,100,0,30,30,0,1,1\n"
        "a,0,0,0,0,0,0,0\n",
        "labels");
    const std::vector<Face> found{
        {{0, 0, 30, 30}, 9}, {{50, 0, 30, 30}, 8}, {{1, 0, 30, 30}, 7}, {{100, 0, 30, 30}, 6}};
    const auto precision = [&](std::size_t subset) { return evaluation::averagePrecision(labels, {found}, subset); };
    EXPECT_EQ(precision(0), std::nullopt);
    EXPECT_THAT(precision(1), testing::Optional(testing::DoubleEq((1 + 2.0 / 3) / 2)));
    EXPECT_THAT(precision(2), testing::Optional(testing::DoubleEq((1 + 1 + 3.0 / 4) / 3)));
}

PROPERTY(Assignment, GainsAsMuchAsTheBestOfAllPermutations) {
    Random random(seed);
    const int rows = 1 + random.below(5);
    const int columns = 1 + random.below(5);
    std::vector<std::vector<double>> gains(rows, std::vector<double>(columns));
    for (std::vector<double>& row : gains) {
        for (double& gain : row) gain = random.below(6);
    }
    std::vector<int> columnOf(std::max(rows, columns));
    std::iota(columnOf.begin(), columnOf.end(), 0);
    double best = 0;
    do {
        double sum = 0;
        for (int row = 0; row < rows; ++row) sum += columnOf[row] < columns ? gains[row][columnOf[row]] : 0;
        best = std::max(best, sum);
    } while (std::next_permutation(columnOf.begin(), columnOf.end()));

    double gained = 0;
    for (const auto [row, column] : evaluation::bestAssignment(gains)) gained += gains[row][column];
    ASSERT_EQ(gained, best);
}

/// Two people who stand still. Each string has a digit for each frame: the id of that person's face, or 0 for none.
evaluation::FacesByFrame twoPeople(std::string_view leftIds, std::string_view rightIds) {
    evaluation::FacesByFrame frames;
    for (int frame = 0; frame < std::ssize(leftIds); ++frame) {
        std::vector<Face>& faces = frames[frame];
        for (const auto& [x, digit] : {std::pair(0.0, leftIds[frame]), std::pair(50.0, rightIds[frame])}) {
            Face face{{x, 0, 20, 20}};
            face.id = digit - '0';
            if (face.id != 0) faces.push_back(face);
        }
    }
    return frames;
}

TEST(TrackFigures, CountMissesSwitchesAndSharedTracks) {
    const evaluation::FacesByFrame labels = twoPeople("1111111111", "2222222222");
    const evaluation::TrackFigures figures =
        evaluation::scoreTracks(labels, twoPeople("0055550777", "6660000555"), 0.3);
    EXPECT_EQ(figures.people, 2);
    EXPECT_EQ(figures.tracks, 3);
    EXPECT_EQ(figures.recall, 13 / 20.0);
    EXPECT_EQ(figures.idRecall, 7 / 20.0);
    EXPECT_EQ(figures.identitySwitches, 2);
    EXPECT_EQ(figures.sharedTracks, 1);
    EXPECT_EQ(figures.framesLate, 1);
}

TEST(TrackFigures, AreZeroWhereNothingWasFound) {
    const evaluation::TrackFigures figures = evaluation::scoreTracks(twoPeople("11", "22"), twoPeople("00", "00"), 0.3);
    EXPECT_EQ(figures.recall, 0);
    EXPECT_EQ(figures.idRecall, 0);
    EXPECT_EQ(figures.framesLate, 2);
}

TEST(TrackLabels, ErrorsNameTheCause) {
    const auto problem = [](const char* text) {
        return errorOf([&] { evaluation::parseTrackLabels(text, "labels"); });
    };
    EXPECT_THAT(problem("file,x,y,w,h\na,1,2,3,4"), HasSubstr("need the columns frame, id, x, y, w, h"));
    EXPECT_THAT(problem("frame,x,y,w,h\n0,1,2,3,4"), HasSubstr("need a column named id"));
    EXPECT_THAT(problem("frame,id,x,y,w,h\n-1,1,1,2,3,4"), HasSubstr("line 2: the frame '-1' is not a whole number"));
    EXPECT_THAT(problem("frame,id,x,y,w,h\n0,Ann,1,2,3,4"), HasSubstr("line 2: the id 'Ann' is not a whole number"));
    EXPECT_THAT(problem("frame,id,x,y,w,h\n0,7,1,2,3,4\n0,7,5,2,3,4"),
                HasSubstr("line 3: person 7 is in frame 0 twice"));
    EXPECT_THAT(problem("frame,id,x,y,w,h\n0,,,,,"), HasSubstr("the labels hold no face"));
}

}  // namespace
}  // namespace rankface::test

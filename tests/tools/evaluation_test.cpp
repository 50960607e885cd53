#include "tests/support/support.hpp"
#include "tools/evaluation/curve.hpp"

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
    const evaluation::Curve curve({{"a", {first, second}}}, {{{first, 9}, {first, 5}, {second, 5}}}, false);
    EXPECT_EQ(curve.atRate(0).recall, 0.5);
    EXPECT_EQ(curve.atRate(1).recall, 1);
    EXPECT_EQ(curve.atThreshold(5).falsePositives, 0);
}

TEST(Curve, ADetectionOnAnIgnoredLabelCountsForNothing) {
    std::vector<evaluation::LabelledImage> labels =
        evaluation::parseLabels("file,x,y,w,h,ignore\na,0,0,30,30,0\na,50,0,10,10,0\na,90,0,30,30,1", "labels");
    evaluation::ignoreSmallerThan(24, labels);
    const evaluation::Curve curve(labels, {{{{50, 0, 12, 12}, 9}, {{90, 0, 30, 30}, 8}, {{0, 11, 30, 30}, 7}}}, false,
                                  0.4);
    EXPECT_EQ(std::tuple(curve.faces, curve.atRate(0).recall), std::tuple(1, 1));
}

}  // namespace
}  // namespace rankface::test

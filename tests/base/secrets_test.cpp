#include "base/secrets.hpp"

#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

TEST(Secrets, AUrlsNameHasNone) {
    for (const auto& [address, name] : std::vector<std::array<const char*, 2>>{
             {"rtsp://admin:word@camera:554/live", "rtsp://camera:554/live"},
             {"RTSP://admin:w@r/d#?@camera/live", "RTSP://camera/live"},
             {"https://token@[::1]:8443/a.mp4", "https://[::1]:8443/a.mp4"},
             {"http://camera/video?channel=2&pwd=word", "http://camera/video?channel=2&pwd=***"},
             {"http://camera/video?word", "http://camera/video?***"},
             {"http://camera:80/video?user=a@b.org&key=word", "http://camera:80/video?user=***&key=***"},
             {"rtsp://camera/user=admin&password=word&channel=1", "rtsp://camera/user=***&password=***&channel=1"},
             {"srt://host:9000?passphrase=word&mode=caller", "srt://host:9000?passphrase=***&mode=caller"},
             {"rtmps://host/live/word", "rtmps://host/live/***"}}) {
        EXPECT_EQ(nameWithoutSecrets(address), name);
        EXPECT_EQ(nameWithoutSecrets(name), name);
    }
}

TEST(Secrets, OtherNamesStayAsTheyAre) {
    for (const char* name : {"me@home/a?b=c.mp4", "C:/films/a@b.mp4", "camera:0", "udp://127.0.0.1:5000", "-", ""})
        EXPECT_EQ(nameWithoutSecrets(name), name);
}

TEST(Secrets, AMessageLosesThoseOfEachUrlInIt) {
    EXPECT_EQ(messageWithoutSecrets("cannot open 'http://a:word@host/x?key=word': it leads to rtsp://b:word@other."),
              "cannot open 'http://host/x?key=***': it leads to rtsp://other.");
}

}  // namespace
}  // namespace rankface::test

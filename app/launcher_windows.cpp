// rankface-window.exe: runs `rankface view` with its own arguments and no console, and shows a failure in a dialog.

#include "base/windows.hpp"
// This needs what the line above declares.
#include <shlwapi.h>

#include <array>
#include <system_error>

namespace rankface {
namespace {

int report(const std::string& message) {
    MessageBoxA(nullptr, message.c_str(), "rankface", MB_ICONERROR);  // In UTF-8, as the manifest says.
    return 1;
}

int launch() {
    const std::filesystem::path program = ownModule().replace_filename("rankface.exe");
    std::wstring command = L'"' + program.native() + L"\" view " + PathGetArgsW(GetCommandLineW());

    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    HANDLE readEnd = nullptr;
    STARTUPINFOW start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    CreatePipe(&readEnd, &start.hStdError, &inherited, 0);
    const Handle messages = owned(readEnd);
    Handle writeEnd = owned(start.hStdOutput = start.hStdError);
    PROCESS_INFORMATION started{};
    if (CreateProcessW(program.c_str(), command.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW, nullptr, nullptr,
                       &start, &started) == 0) {
        const std::string cause = std::system_category().message(static_cast<int>(GetLastError()));
        return report(program.string() + " cannot be started (" + cause + "). Unpack all of rankface into one folder.");
    }
    const Handle process = owned(started.hProcess);
    const Handle thread = owned(started.hThread);
    writeEnd.reset();
    AllowSetForegroundWindow(started.dwProcessId);

    std::string said;
    std::array<char, 1024> block{};
    for (DWORD count = 0; ReadFile(messages.get(), block.data(), block.size(), &count, nullptr) != 0;) {
        said.append(block.data(), count);
        if (said.size() > 2 * block.size()) said.erase(0, said.find('\n') + 1);  // The last lines tell why it ended.
    }
    WaitForSingleObject(process.get(), INFINITE);
    DWORD status = 0;
    GetExitCodeProcess(process.get(), &status);
    if (status != 0) report(said.empty() ? "rankface has ended with the status " + std::to_string(status) + "." : said);
    return static_cast<int>(status);
}

}  // namespace
}  // namespace rankface

int main() {
    return rankface::launch();
}

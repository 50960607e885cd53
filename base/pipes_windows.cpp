// A standard stream cannot be polled on Windows, so its calls block on threads of the system's pool instead.

#include <chrono>
#include <functional>
#include <future>
#include <system_error>

#include "base/fail.hpp"
#include "base/pipes.hpp"
#include "base/system.hpp"
#include "base/windows.hpp"

namespace rankface {

struct PipeEnd {
    struct Outcome {
        std::string bytes;  ///< The bytes that were read or written.
        DWORD error = ERROR_SUCCESS;
    };

    /// Starts a call, unless one is still under way, and waits for it.
    template <typename Call>
    std::optional<Outcome> attempt(double seconds, Call call) {
        using Task = std::packaged_task<Outcome()>;
        if (!pending.valid()) {
            auto task = std::make_unique<Task>(std::move(call));
            pending = task->get_future();
            const auto run = [](PTP_CALLBACK_INSTANCE, void* own) {
                (*std::unique_ptr<Task>(static_cast<Task*>(own)))();
            };
            if (TrySubmitThreadpoolCallback(run, task.get(), nullptr) == 0) throw std::bad_alloc();
            [[maybe_unused]] const Task* handedOver = task.release();
        }
        if (pending.wait_for(std::chrono::duration<double>(seconds)) != std::future_status::ready) return std::nullopt;
        return pending.get();
    }

    std::future<Outcome> pending;
    std::string unread;
};

namespace {

std::shared_ptr<PipeEnd> openEnd(const std::filesystem::path& name) {
    if (name != "-") fail("{}: named pipes cannot be used on Windows", name.string());
    return std::make_shared<PipeEnd>();
}

std::string textOf(DWORD error) {
    return std::system_category().message(static_cast<int>(error));
}

}  // namespace

PipeReader::PipeReader(const std::filesystem::path& name) : end_(openEnd(name)) {}

std::optional<std::size_t> PipeReader::read(std::span<std::uint8_t> buffer, double seconds) {
    if (end_->unread.empty()) {
        auto outcome =
            end_->attempt(seconds, [wanted = static_cast<DWORD>(std::min<std::size_t>(buffer.size(), 1 << 20))] {
                HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
                std::string bytes(wanted, '\0');
                DWORD count = 0;
                bool worked = true;
                // An open pipe gives zero bytes if its writer has written zero. That is not its end.
                do worked = ReadFile(input, bytes.data(), wanted, &count, nullptr) != 0;
                while (worked && count == 0 && wanted > 0 &&
                       PeekNamedPipe(input, nullptr, 0, nullptr, nullptr, nullptr) != 0);
                const DWORD error = worked ? ERROR_SUCCESS : GetLastError();
                bytes.resize(count);
                return PipeEnd::Outcome{std::move(bytes), error};
            });
        if (!outcome || outcome->error == ERROR_OPERATION_ABORTED) return std::nullopt;
        if (outcome->error != ERROR_SUCCESS && outcome->error != ERROR_BROKEN_PIPE)
            fail("cannot read: {}", textOf(outcome->error));
        end_->unread = std::move(outcome->bytes);
    }
    const std::size_t count = end_->unread.copy(reinterpret_cast<char*>(buffer.data()), buffer.size());
    end_->unread.erase(0, count);
    return count;
}

std::size_t PipeWriter::write(std::span<const std::uint8_t> bytes, double seconds) {
    if (!end_) end_ = openEnd(name_);
    // Small pieces, so that a reader that is only slow is not taken for one that has stalled.
    bytes = bytes.first(std::min<std::size_t>(bytes.size(), shallow_ ? 1 << 14 : 1 << 18));
    const auto outcome = end_->attempt(seconds, [copy = std::string(bytes.begin(), bytes.end())]() mutable {
        DWORD count = 0;
        const bool worked = WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), copy.data(), static_cast<DWORD>(copy.size()),
                                      &count, nullptr) != 0;
        const DWORD error = worked ? ERROR_SUCCESS : GetLastError();
        copy.resize(count);
        return PipeEnd::Outcome{std::move(copy), error};
    });
    if (!outcome) return 0;
    if (outcome->error == ERROR_SUCCESS) return outcome->bytes.size();
    SetLastError(outcome->error);
    if (readerHasGone()) throw OutputClosed();
    fail("standard output: cannot write: {}", textOf(outcome->error));
}

}  // namespace rankface

#pragma once

#include "app/gui/session/document.hpp"
#include "app/gui/session/people.hpp"
#include "app/gui/session/player.hpp"

namespace rankface::gui {

/// Someone's way through a document: the file and the person at hand, and the edits that apply to them.
class Review {
public:
    struct Place {
        int file = 0;
        Doubt doubt;

        bool operator==(const Place&) const = default;
    };
    struct FileFacts {
        int people = 0;
        int hidden = 0;
    };

    Review(std::shared_ptr<Document> document, Player& player, media::SourceOptions options, std::function<void()> wake)
        : document_(std::move(document)), player_(player), lookalikes_(std::move(options), std::move(wake)) {}

    /// Call it for each frame drawn, with the picture on the screen.
    void update(const PlayedPicture& shown);

    [[nodiscard]] Document& document() const { return *document_; }
    /// For the next document to wait for. This review is at an end then.
    std::shared_ptr<Document> release() { return std::move(document_); }

    /// Of the document's files, the one on the screen or on its way there.
    [[nodiscard]] int file() const { return file_; }
    void showFile(int index, double time = 0);
    /// Nothing until the file has been analysed.
    [[nodiscard]] std::optional<FileFacts> factsOf(int file) const;
    /// Whether a file has been on the screen.
    [[nodiscard]] bool wasSeen(int file) const { return seen_.contains(file); }
    /// Those of the current file.
    [[nodiscard]] std::span<const double> cuts() const;
    void stepShot(int by);

    /// Those in the current file as far as it shows them, and those in all files. Both are in order of id, and valid
    /// until the next `update`.
    [[nodiscard]] const std::vector<Person>& people() const { return people_; }
    [[nodiscard]] const std::vector<Person>& everyone() const { return everyone_; }
    /// Among everyone. Null if there is no such person.
    [[nodiscard]] const Person* person(int id) const;
    [[nodiscard]] const Person* selected() const;
    [[nodiscard]] std::vector<Suggestion> suggestionsFor(int id) const;
    /// How many files are yet to be looked through for suggestions.
    [[nodiscard]] int filesToCompare() const { return lookalikes_.filesWaiting(); }
    void select(int id);
    /// Selects them, and goes to where they are clearest.
    void visit(const Person& person);

    /// In all files, the most urgent first.
    [[nodiscard]] const std::vector<Place>& places() const { return places_; }
    /// The index of the place that was last gone to, while its picture is on the screen.
    [[nodiscard]] std::optional<int> place() const;
    void stepPlace(int by);
    /// Closes the place on the screen, with a mask or without, and goes on to the next.
    void closePlace(bool withMask);

    /// What a click on someone does: keeps or hides them, or completes a join.
    void click(int id);
    /// What a click on a name or a lane does: selects them, or completes a join.
    void choose(int id);
    void keep(const std::vector<int>& ids, bool kept);
    void keepAll(bool kept);
    void draw(const Box& box);
    void correct(int id, const Box& box);
    /// These apply to the selected person, at the time of the picture on the screen.
    void remove();
    void split();
    void trim(bool start);
    void rename(const std::string& name);
    void restyle(const std::optional<MaskStyle>& style);
    void undo();
    void redo();

    bool drawsStill = false;  ///< A new box stays where it is, as over a sign.
    bool joining = false;     ///< The next person to be clicked becomes the selected one.

private:
    void gather();
    void goToPlace(int index);
    void editSelected(const std::function<void(Project&, int id)>& change);

    std::shared_ptr<Document> document_;
    Player& player_;
    Lookalikes lookalikes_;
    OpenProjectPtr compared_;
    std::map<int, int> sources_;  ///< By file.
    std::set<int> seen_;
    OpenProjectPtr project_;
    std::string shownName_;
    double time_ = 0;
    bool still_ = false;
    bool started_ = false;
    int file_ = 0;
    int selected_ = 0;
    std::vector<Person> people_;
    std::vector<Person> everyone_;
    std::vector<Place> places_;
    std::optional<Place> place_;
    std::optional<int> nextPlace_;  ///< To go to, once the last edit has been taken in and its boxes followed.
};

}  // namespace rankface::gui

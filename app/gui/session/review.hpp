#pragma once

#include "app/gui/session/document.hpp"
#include "app/gui/session/people.hpp"
#include "app/gui/session/player.hpp"

namespace rankface::gui {

/// A doubt, and the index of the document's file that it is in.
struct DoubtfulPlace {
    int file = 0;
    Doubt doubt;

    bool operator==(const DoubtfulPlace&) const = default;
};

/// Where the user is in a document: the file on the screen, the selected person and the doubtful place. It turns what
/// they do there into edits.
class Review {
public:
    enum class Verdict { mask, fine };
    struct FileFacts {
        int people = 0;
        int hidden = 0;
    };

    Review(Scheduler& scheduler, std::shared_ptr<Document> document, Player& player, media::SourceOptions options)
        : document_(std::move(document)), player_(player), lookalikes_(scheduler, std::move(options)) {}

    /// Call it for each frame drawn, with the picture on the screen.
    void update(const PlayedPicture& shown);

    [[nodiscard]] Document& document() const { return *document_; }
    /// Gives the document away, so that it can finish saving. The review cannot be used afterwards.
    std::shared_ptr<Document> release() { return std::move(document_); }

    /// The index of the file that is on the screen, or is being opened.
    [[nodiscard]] int file() const { return file_; }
    void showFile(int index, double time = 0);
    /// Nothing until the file has been analysed.
    [[nodiscard]] std::optional<FileFacts> factsOf(int file) const;
    /// Whether a file has been on the screen.
    [[nodiscard]] bool wasSeen(int file) const { return seen_.contains(file); }
    /// Those of the current file.
    [[nodiscard]] std::span<const double> cuts() const;
    void stepShot(int by);

    /// The people in the current file, with only their appearances there, and the people in all files. Both lists are
    /// in order of id, and valid until the next `update`.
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
    [[nodiscard]] const std::vector<DoubtfulPlace>& places() const { return places_; }
    /// The index of the place that was last gone to, while its picture is on the screen.
    [[nodiscard]] std::optional<int> place() const;
    void stepPlace(int by);
    /// Closes the place on the screen, with a mask or without, and goes on to the next.
    void closePlace(Verdict verdict);

    /// What a click on someone's eye in the list does: keeps or hides them, or completes a join.
    void click(int id);
    /// What a click on their face does. It is the same, except that it confirms a kept person who has come back.
    void clickFace(int id);
    /// What a click on a name or a lane does: selects them, or completes a join.
    void choose(int id);
    void keep(const std::vector<int>& ids);
    void hide(const std::vector<int>& ids);
    void keepAll();
    void hideAll();
    void draw(const Box& box);
    void correct(int id, const Box& box);
    /// These apply to the selected person, at the time of the picture on the screen.
    void remove();
    void split();
    void startMaskHere();
    void endMaskHere();
    void rename(const std::string& name);
    void restyle(const std::optional<MaskStyle>& style);
    void undo();
    void redo();

    bool drawsStill = false;  ///< A new box stays where it is, as over a sign.
    bool joining = false;     ///< The next person to be clicked is joined with the selected one.

private:
    void findFirstFile(const std::string& shownName);
    void listPeopleAndPlaces();
    void compareFaces();
    void goToPlace(int index);
    void keepSelected();
    void editSelected(const std::function<void(Project&, int id)>& change);

    std::shared_ptr<Document> document_;
    Player& player_;
    Lookalikes lookalikes_;
    OpenProjectPtr compared_;     ///< The last project whose tracks were handed to `lookalikes_`.
    std::map<int, int> sources_;  ///< The project's source for each file that has one.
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
    std::vector<DoubtfulPlace> places_;
    std::optional<DoubtfulPlace> place_;
    std::optional<int> nextPlace_;  ///< Where to go once the mask of a closed place has been followed.
};

}  // namespace rankface::gui

#pragma once

#include "app/gui/session/document.hpp"
#include "app/gui/session/player.hpp"

namespace rankface::gui {

/// Someone's way through a document: the file and the person at hand, and the edits that apply to them.
class Review {
public:
    struct Person {
        int id = 0;
        bool kept = false;
        bool still = false;  ///< A box that stays where it is, and no face.
        std::vector<std::pair<double, double>> times{};
        Sighting clearest{};

        [[nodiscard]] std::string name() const { return (still ? "Box " : "Person ") + std::to_string(id); }
    };
    struct Place {
        int file = 0;
        Doubt doubt;

        bool operator==(const Place&) const = default;
    };

    Review(std::shared_ptr<Document> document, Player& player) : document_(std::move(document)), player_(player) {}

    /// Call it for each frame drawn, with the picture on the screen.
    void update(const PlayedPicture& shown);

    [[nodiscard]] Document& document() const { return *document_; }
    /// For the next document to wait for. This review is at an end then.
    std::shared_ptr<Document> release() { return std::move(document_); }

    /// Of the document's files, the one on the screen or on its way there.
    [[nodiscard]] int file() const { return file_; }
    void showFile(int index, double time = 0);
    /// How many people a file has, or nothing until it has been analysed.
    [[nodiscard]] std::optional<int> peopleIn(int file) const;

    /// Those in the current file, by id.
    [[nodiscard]] const std::vector<Person>& people() const { return people_; }
    [[nodiscard]] const Person* selected() const;
    void select(int id);
    /// Selects them, and goes to where they are clearest.
    void visit(const Person& person);

    /// In all files, in order.
    [[nodiscard]] const std::vector<Place>& places() const { return places_; }
    /// The index of the place that was last gone to, while its picture is on the screen.
    [[nodiscard]] std::optional<int> place() const;
    void stepPlace(int by);

    /// What a click on someone does: keeps or hides them, or completes a join.
    void click(int id);
    /// What a click on a name or a lane does: selects them, or completes a join.
    void choose(int id);
    void keepAll(bool kept);
    void draw(const Box& box);
    void correct(int id, const Box& box);
    /// These apply to the selected person, at the time of the picture on the screen.
    void remove();
    void split();
    void trim(bool start);
    void undo();
    void redo();

    bool drawsStill = false;  ///< A new box stays where it is, as over a sign.
    bool joining = false;     ///< The next person to be clicked becomes the selected one.

private:
    void gather();
    void editSelected(const std::function<void(Project&, int id)>& change);

    std::shared_ptr<Document> document_;
    Player& player_;
    OpenProjectPtr project_;
    std::string shownName_;
    double time_ = 0;
    bool still_ = false;
    bool started_ = false;
    int file_ = 0;
    int selected_ = 0;
    std::vector<Person> people_;
    std::vector<Place> places_;
    std::optional<Place> place_;
};

}  // namespace rankface::gui

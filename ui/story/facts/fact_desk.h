#pragma once

#include "core/story/facts/remedy.h"
#include "ui/story/facts/fact_watch.h"
#include "ui/tools/selectable.h"

namespace craton {

class Toolbox;

/// The fact in hand and the ways to mend it. It draws them over the world in Story, and in every
/// mode the flags on places.
class FactDesk : public Selectable {
    Q_OBJECT

public:
    enum class Search : std::uint8_t { None, Waiting, Moves, Stroke, Done };

    explicit FactDesk(Workbench& bench);

    FactWatch& watch() const { return watch_; }

    /// Null for none.
    const Fact* current() const;
    void setCurrent(std::optional<int> id);
    /// Each is one undo step. A new fact is about the places in view, and is put in hand.
    void add(Fact::Kind kind);
    void changeCurrent(const QString& step_name, const std::function<void(Fact&)>& alter);
    void deleteCurrent();
    void excusePlace(int id);
    /// Brings them all into view.
    void flyTo(const Polyline& points);
    Polyline pointsOf(const Fact& fact) const;

    /// Looks for moves, and for a stroke if there is none.
    void makeItSo();
    void findStroke();
    void dropRemedies();
    Search search() const { return search_; }
    bool hasTriedStrokes() const { return has_tried_strokes_; }
    const std::vector<Remedy>& remedies() const { return remedies_; }
    /// Which of them the map shows.
    int chosen() const { return chosen_; }
    void choose(int index);
    /// As one undo step.
    void applyChosen();

    bool showsIn(Mode /*mode*/) const override { return true; }
    bool isBusy() const override { return watch_.isBusy() || mender_.isBusy(); }
    std::optional<Hit> hit(const Pointer& /*pointer*/) const override { return std::nullopt; }
    void draw(QPainter& painter, const Projection& view) const override;
    void deselect() override {}
    bool selectionExists() const override { return false; }

Q_SIGNALS:
    void changed();
    /// The status bar wants the facts shown.
    void summoned();

private:
    void follow();
    void beginSearch();
    void offer(std::vector<Remedy> remedies);
    void drawFlags(QPainter& painter, const Projection& view) const;
    void drawFact(QPainter& painter, const Projection& view, const Fact& fact) const;
    void drawRemedy(QPainter& painter, const Projection& view, const Remedy& remedy) const;

    FactWatch& watch_;
    std::optional<int> current_;
    Search search_ = Search::None;
    /// What the search began from.
    std::shared_ptr<const Audit> searched_;
    std::vector<Remedy> remedies_;
    int chosen_ = 0;
    bool has_tried_strokes_ = false;
    int round_ = 0;
    Worker mender_;
};

void addFacts(Toolbox& toolbox);

} // namespace craton

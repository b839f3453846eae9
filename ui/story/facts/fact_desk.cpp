#include "ui/story/facts/fact_desk.h"

#include "core/story/facts/sentence.h"
#include "ui/tools/toolbox.h"
#include "ui/views/camera.h"

namespace craton {
namespace {

/// Points fill about half of the view at this zoom times the radians that they span.
constexpr double kFramingZoom = 0.55;
constexpr double kClosestVisit = 14;

Fact firstGuess(Fact::Kind kind, const std::vector<Place>& places, const Vec3& in_view) {
    std::vector<std::tuple<bool, double, const Place*>> likely;
    likely.reserve(places.size());
    for (const Place& place : places) {
        likely.emplace_back(formOf(place) != PlaceForm::Site, -pointAt(place.at).dot(in_view),
                            &place);
    }
    const std::size_t count = std::min<std::size_t>(2, likely.size());
    std::ranges::partial_sort(likely, likely.begin() + static_cast<std::ptrdiff_t>(count));
    const Place& nearest = *std::get<2>(likely.front());
    Fact fact{.kind = kind, .place = refTo(nearest)};
    const bool wants_pair = kind == Fact::Kind::Journey ||
                            (kind == Fact::Kind::Closed && kindOf(nearest) != PlaceKind::Pass);
    if ((wants_pair && count > 1) || needsOther(kind)) {
        fact.other = refTo(*std::get<2>(likely[count - 1]));
    }
    if (kind == Fact::Kind::Journey) {
        fact.days = {5, 10};
    }
    return fact;
}

} // namespace

FactDesk::FactDesk(Workbench& bench) : Selectable(bench), watch_(FactWatch::of(bench.document())) {
    connect(&watch_, &FactWatch::changed, this, &FactDesk::follow);
    connect(&watch_, &FactWatch::told, &bench, &Workbench::tell);
    connect(&document(), &Document::stateChanged, this, &FactDesk::follow);
    connect(&document(), &Document::wasReset, this, [this] { setCurrent(std::nullopt); });
    connect(&mender_, &Worker::failed, this, [this](const QString& cause) {
        dropRemedies();
        this->bench().refuse(cause);
    });
}

const Fact* FactDesk::current() const {
    const std::vector<Fact>& facts = document().committed().facts;
    const auto found = std::ranges::find(facts, current_.value_or(-1), &Fact::id);
    return found == facts.end() ? nullptr : &*found;
}

void FactDesk::setCurrent(std::optional<int> id) {
    if (std::exchange(current_, id) != id) {
        dropRemedies();
    }
}

void FactDesk::add(Fact::Kind kind) {
    Authored authored = document().committed();
    if (authored.places.empty() || authored.facts.size() >= kMostFacts) {
        bench().refuse(authored.places.empty()
                           ? tr("A fact is about a place. Name one first.")
                           : tr("A world can have at most %1 facts.").arg(kMostFacts));
        return;
    }
    Fact fact = firstGuess(kind, authored.places, bench().camera().viewpoint().target());
    fact.id = freeId(authored.facts);
    authored.facts.push_back(fact);
    document().editAuthored(tr("State a fact"), std::move(authored));
    setCurrent(fact.id);
}

void FactDesk::changeCurrent(const QString& step_name, const std::function<void(Fact&)>& alter) {
    if (const Fact* fact = current()) {
        Authored authored = document().committed();
        alter(*std::ranges::find(authored.facts, fact->id, &Fact::id));
        document().editAuthored(step_name, std::move(authored));
    }
}

void FactDesk::deleteCurrent() {
    Authored authored = document().committed();
    std::erase_if(authored.facts, [&](const Fact& fact) { return fact.id == current_; });
    setCurrent(std::nullopt);
    document().editAuthored(tr("Delete a fact"), std::move(authored));
}

void FactDesk::excusePlace(int id) {
    Authored authored = document().committed();
    for (Place& place : authored.places) {
        place.says_so = place.id == id ? !place.says_so : place.says_so;
    }
    document().editAuthored(tr("Because I say so"), std::move(authored));
}

Polyline FactDesk::pointsOf(const Fact& fact) const {
    Polyline points;
    for (const PlaceRef& ref : {fact.place, fact.other}) {
        if (const Place* place = placeFor(document().committed().places, ref)) {
            points.push_back(pointAt(place->at));
        }
    }
    return points;
}

void FactDesk::flyTo(const Polyline& points) {
    Vec3 middle = Vec3::Zero();
    for (const Vec3& point : points) {
        middle += point;
    }
    if (middle.norm() < 1e-6) {
        return;
    }
    middle.normalize();
    double reach_rad = 1e-6;
    for (const Vec3& point : points) {
        reach_rad = std::max(reach_rad, angleBetween(point, middle));
    }
    const Turn turn = bench().camera().viewpoint().turn;
    bench().camera().flyTo({.centre = turn.latLonOnMap(middle),
                            .zoom = std::clamp(kFramingZoom / reach_rad, 1.0, kClosestVisit),
                            .turn = turn});
}

void FactDesk::follow() {
    if (search_ == Search::Waiting) {
        beginSearch();
    } else if (search_ != Search::None && !(watch_.isCurrent() && watch_.audit() == searched_)) {
        dropRemedies();
    }
    Q_EMIT changed();
    bench().repaint();
}

void FactDesk::makeItSo() {
    dropRemedies();
    search_ = Search::Waiting;
    follow();
}

void FactDesk::beginSearch() {
    if (document().state() == Document::State::Working || !watch_.isCurrent()) {
        return;
    }
    const Verdict* verdict = watch_.audit()->verdictOn(current_.value_or(-1));
    if (!verdict || verdict->holds) {
        dropRemedies();
        return;
    }
    search_ = Search::Moves;
    searched_ = watch_.audit();
    mender_.run([audit = searched_, id = verdict->fact] { return movesThatMend(*audit, id); },
                [this, round = round_](const std::vector<Remedy>& moves) {
                    if (round == round_) {
                        offer(moves);
                        if (moves.empty()) {
                            findStroke();
                        }
                    }
                });
}

void FactDesk::findStroke() {
    const Fact* fact = current();
    if (search_ != Search::Done || !fact || !canPaintFor(*fact)) {
        return;
    }
    search_ = Search::Stroke;
    mender_.run([audit = searched_, id = fact->id] { return strokeThatMends(*audit, id); },
                [this, round = round_](const std::optional<Remedy>& stroke) {
                    if (round == round_) {
                        has_tried_strokes_ = true;
                        offer(stroke ? std::vector{*stroke} : std::vector<Remedy>());
                    }
                });
    Q_EMIT changed();
}

void FactDesk::offer(std::vector<Remedy> remedies) {
    search_ = Search::Done;
    const int first = static_cast<int>(remedies_.size());
    std::ranges::move(remedies, std::back_inserter(remedies_));
    if (first < std::ssize(remedies_)) {
        choose(first);
    }
    Q_EMIT changed();
}

void FactDesk::dropRemedies() {
    mender_.cancel();
    ++round_;
    search_ = Search::None;
    searched_.reset();
    remedies_.clear();
    chosen_ = 0;
    has_tried_strokes_ = false;
    Q_EMIT changed();
    bench().repaint();
}

void FactDesk::choose(int index) {
    chosen_ = index;
    const Remedy& remedy = remedies_.at(index);
    Polyline points = current() ? pointsOf(*current()) : Polyline();
    if (remedy.move) {
        points.push_back(remedy.move->to);
    }
    for (const LatLon& point : remedy.stroke ? remedy.stroke->points : std::vector<LatLon>()) {
        points.push_back(pointAt(point));
    }
    flyTo(points);
    Q_EMIT changed();
    bench().repaint();
}

void FactDesk::applyChosen() {
    if (chosen_ >= std::ssize(remedies_) || !watch_.isCurrent()) {
        return;
    }
    const Remedy remedy = remedies_[chosen_];
    dropRemedies();
    // Pages, drafts and the like may have changed since the search began.
    Authored after = document().committed();
    after.recipe = remedy.after.authored.recipe;
    after.places = remedy.after.authored.places;
    const QString step_name = tr("Make it so");
    if (remedy.stroke) {
        document().restore(step_name, std::move(after), remedy.after.world);
    } else {
        document().editAuthored(step_name, std::move(after));
    }
}

void addFacts(Toolbox& toolbox) {
    toolbox.add<FactDesk>();
}

} // namespace craton

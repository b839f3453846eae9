#include "ui/publish/page_desk.h"

#include "core/io/exports/export_page.h"

namespace craton {

PageDesk::PageDesk(Studio& studio) : studio_(studio) {
    connect(&studio.document, &Document::authoredChanged, this, [this] {
        index_ = std::min(index_, static_cast<int>(pages().size()) - 1);
        draft_.reset();
        Q_EMIT changed();
    });
    connect(&studio.document, &Document::wasReset, this, [this] { choose(0); });
}

std::vector<MapPage> PageDesk::pages() const {
    const std::vector<MapPage>& saved = studio_.document.authored().pages;
    if (!saved.empty()) {
        return saved;
    }
    return {{.name = tr("World map").toStdString(),
             .format = {.spread = true},
             .furniture = {.title = tr("The Known World").toStdString()}}};
}

void PageDesk::choose(int index) {
    index_ = std::clamp(index, 0, static_cast<int>(pages().size()) - 1);
    draft({});
}

void PageDesk::draft(std::optional<MapPage> page) {
    draft_ = std::move(page);
    Q_EMIT changed();
}

void PageDesk::store(const QString& step_name, std::vector<MapPage> pages, int index) {
    Authored authored = studio_.document.committed();
    authored.pages = std::move(pages);
    studio_.document.editAuthored(step_name, std::move(authored));
    choose(index);
}

void PageDesk::edit(const QString& step_name, const std::function<void(MapPage&)>& change) {
    std::vector<MapPage> edited = pages();
    edited[index_] = page();
    change(edited[index_]);
    if (edited == pages()) {
        draft({});
    } else {
        store(step_name, std::move(edited), index_);
    }
}

void PageDesk::append(const QString& step_name, MapPage page) {
    std::vector<MapPage> edited = pages();
    if (edited.size() >= kMostPages) {
        studio_.toolbox.refuse(
            tr("A world keeps at most %1 pages. Remove one first.").arg(kMostPages));
        return;
    }
    const int index = static_cast<int>(edited.size());
    int number = index;
    do {
        page.name = tr("Map %1").arg(++number).toStdString();
    } while (std::ranges::find(edited, page.name, &MapPage::name) != edited.end());
    // It must not overwrite the file of the page that it came from.
    page.file.clear();
    edited.push_back(std::move(page));
    store(step_name, std::move(edited), index);
}

void PageDesk::add() {
    const MapPage model = page();
    append(tr("Add a page"), {.style = model.style,
                              .format = model.format,
                              .furniture = {.unit = model.furniture.unit}});
}

void PageDesk::duplicate() {
    append(tr("Copy a page"), page());
}

void PageDesk::remove() {
    std::vector<MapPage> edited = pages();
    edited.erase(edited.begin() + index_);
    store(tr("Remove a page"), std::move(edited), index_);
}

void PageDesk::exportTo(const QString& path) {
    edit(tr("Choose a page's file"), [&](MapPage& edited) { edited.file = path.toStdString(); });
    studio_.files.exportWith(
        [authored = studio_.document.committed(), chosen = page(),
         path](const std::shared_ptr<const World>& world, const ProgressReport& report) {
            return exportPage(Compositor(world), authored, chosen, path, report);
        },
        path, true);
}

void PageDesk::exportSetTo(const QString& path) {
    studio_.files.exportWith(
        [authored = studio_.document.committed(), chosen = page(),
         path](const std::shared_ptr<const World>& world, const ProgressReport& report) {
            return exportPublishersSet(Compositor(world), authored, chosen, path, report);
        },
        path, true);
}

} // namespace craton

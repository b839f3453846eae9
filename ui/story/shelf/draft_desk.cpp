#include "ui/story/shelf/draft_desk.h"

#include "core/io/shelf/draft_packing.h"
#include "core/io/shelf/printing.h"
#include "core/story/shelf/books.h"
#include "core/story/wording.h"

namespace craton {

DraftDesk& DraftDesk::of(Studio& studio) {
    auto* const found = studio.document.findChild<DraftDesk*>();
    return found ? *found : *new DraftDesk(studio);
}

DraftDesk::DraftDesk(Studio& studio) : QObject(&studio.document), studio_(studio) {
    connect(&studio.document, &Document::wasReset, this, &DraftDesk::cancel);
    // Queued, so that no step is taken in the middle of an edit.
    connect(&studio.document, &Document::stateChanged, this, &DraftDesk::followState,
            Qt::QueuedConnection);
    connect(&worker_, &Worker::failed, this,
            [this](const QString& cause) { Q_EMIT failed(failure_.arg(cause)); });
    connect(&worker_, &Worker::idle, this, &DraftDesk::finish);
}

bool DraftDesk::begin(const QString& activity, const QString& failure,
                      const std::function<void()>& check) {
    if (isBusy()) {
        studio_.toolbox.tell(tr("One moment. %1").arg(activity_));
        return false;
    }
    try {
        check();
    } catch (const InputError&) {
        Q_EMIT failed(failure.arg(describe(std::current_exception())));
        return false;
    }
    activity_ = activity;
    failure_ = failure;
    studio_.toolbox.tell(activity);
    Q_EMIT activityChanged();
    return true;
}

void DraftDesk::whenSettled(std::function<void()> step) {
    studio_.document.resume();
    waiting_ = std::move(step);
    followState();
}

void DraftDesk::followState() {
    if (waiting_ && studio_.document.state() != Document::State::Working) {
        std::exchange(waiting_, {})();
        finish();
    }
}

void DraftDesk::finish() {
    if (!waiting_ && !worker_.isBusy()) {
        activity_.clear();
        Q_EMIT activityChanged();
    }
}

void DraftDesk::cancel() {
    ++tenure_;
    waiting_ = {};
    worker_.cancel();
    finish();
}

QString DraftDesk::suggestedName() const {
    const Authored& authored = studio_.document.committed();
    const QStringList firsts{tr("First draft"), tr("Second draft"), tr("Third draft")};
    for (qsizetype number = std::ssize(authored.drafts);; ++number) {
        const QString name = firsts.value(number, tr("Draft %1").arg(number + 1));
        if (!draftNamed(authored, name)) {
            return name;
        }
    }
}

void DraftDesk::keep(const QString& name) {
    Document& document = studio_.document;
    if (!begin(tr("Keeping the draft…"), tr("The draft was not kept: %1."),
               [&] { checkRoomForDraft(document.committed(), name); })) {
        return;
    }
    const auto shelve = [this, &document, tenure = tenure_](const DraftRef& draft) {
        Authored authored = document.committed();
        if (tenure == tenure_ && authored.drafts.size() < kMostDrafts) {
            authored.drafts.push_back(draft);
            document.editAuthored(tr("Keep a draft"), std::move(authored));
            studio_.toolbox.tell(tr("Kept “%1”. It is saved with the world.").arg(draft->name));
        }
    };
    whenSettled([this, &document, name, shelve, authored = document.committed()] {
        worker_.run(
            [name, authored, world = document.world()] {
                if (world && !world->isDraft() && world->recipe == authored.recipe) {
                    return packDraft(name, authored, world.get());
                }
                const World grown = Pipeline().run(authored.recipe);
                return packDraft(name, authored, &grown);
            },
            shelve);
    });
}

void DraftDesk::restore(const DraftRef& draft) {
    if (!begin(tr("Opening the draft…"), tr("The draft was not restored: %1."), [] {})) {
        return;
    }
    worker_.run(
        [draft, today = studio_.document.committed()] { return unpackDraft(*draft, today); },
        [this, draft, tenure = tenure_](SavedWorld saved) {
            if (tenure != tenure_) {
                return;
            }
            Document& document = studio_.document;
            saved.authored.drafts = document.committed().drafts;
            saved.authored.books = document.committed().books;
            document.restore(tr("Restore a draft"), saved.authored, saved.world);
            if (document.committed() != saved.authored) {
                return;
            }
            studio_.toolbox.tell(
                tr("The world is now as in “%1”. Undo takes that back.").arg(draft->name));
            if (!saved.world) {
                studio_.toolbox.refuse(tr("The ground stored with “%1” is damaged, so it is being "
                                          "grown again from what you made.")
                                           .arg(draft->name));
            }
        });
}

void DraftDesk::rename(const DraftRef& draft, const QString& name) {
    Authored authored = studio_.document.committed();
    const auto found = std::ranges::find(authored.drafts, draft);
    if (found == authored.drafts.end() || name == draft->name) {
        return;
    }
    try {
        Authored others{.drafts = authored.drafts};
        std::erase(others.drafts, draft);
        checkRoomForDraft(others, name);
    } catch (const InputError&) {
        Q_EMIT failed(tr("The draft was not renamed: %1.").arg(describe(std::current_exception())));
        return;
    }
    Draft renamed = *draft;
    renamed.name = shelfNameOf(name);
    *found = std::make_shared<const Draft>(std::move(renamed));
    studio_.document.editAuthored(tr("Rename a draft"), std::move(authored));
}

void DraftDesk::remove(const DraftRef& draft) {
    Authored authored = studio_.document.committed();
    std::erase(authored.drafts, draft);
    studio_.document.editAuthored(tr("Delete a draft"), std::move(authored));
}

std::shared_ptr<const World> DraftDesk::finishedWorld() {
    const Document& document = studio_.document;
    if (document.state() == Document::State::Finished &&
        document.recipe() == document.committed().recipe) {
        return document.world();
    }
    Q_EMIT failed(failure_.arg(tr("the world’s detail was not finished")));
    return nullptr;
}

/// Takes the step from `from` to `to`, which changed only the recipe and the shelf, keeping what
/// the author has done meanwhile if the book allows it.
void DraftDesk::settle(const QString& step_name, const Authored& from, const Authored& to,
                       const std::shared_ptr<const World>& world) {
    Authored now = studio_.document.committed();
    const bool is_stale =
        now.recipe != from.recipe || now.drafts != from.drafts || now.books != from.books;
    now.recipe = to.recipe;
    now.drafts = to.drafts;
    now.books = to.books;
    if (is_stale || !whyLocked(to, now).isEmpty()) {
        Q_EMIT failed(failure_.arg(tr("the world was changed meanwhile, so try again")));
        return;
    }
    studio_.document.restore(step_name, std::move(now), world);
}

void DraftDesk::publish(const QString& name, std::vector<MapPage> pages) {
    if (!begin(tr("Printing the book’s pages…"), tr("The book was not marked as published: %1."),
               [&] { checkRoomForBook(studio_.document.committed(), name); })) {
        return;
    }
    whenSettled([this, name, pages = std::move(pages)] {
        const WorldVersion today{studio_.document.committed(), finishedWorld()};
        if (!today.world) {
            return;
        }
        worker_.run(
            [today, name, pages] { return publishBook(today, name, pages); },
            [this, today, tenure = tenure_](const Publication& published) {
                const Authored& authored = published.version.authored;
                if (tenure == tenure_) {
                    settle(tr("Mark a book as published"), today.authored, authored,
                           published.version.world);
                }
                if (studio_.document.committed().books != authored.books) {
                    return;
                }
                studio_.toolbox.tell(
                    tr("“%1” is marked as published.").arg(authored.books.back()->name));
                if (!published.outdated.isEmpty()) {
                    studio_.toolbox.refuse(
                        tr("These pages have changed since you last exported them: %1. The book "
                           "keeps them as they are today, so give the printer those.")
                            .arg(published.outdated.join(", ")));
                }
            });
    });
}

void DraftDesk::lockGround(int book_id, bool locked) {
    Document& document = studio_.document;
    if (!locked) {
        document.editAuthored(tr("Unlock a book’s ground"),
                              withGroundUnlocked(document.committed(), book_id));
    } else if (begin(tr("Locking the ground…"), tr("The ground was not locked: %1."), [] {})) {
        whenSettled([this, book_id] {
            const WorldVersion today{studio_.document.committed(), finishedWorld()};
            if (today.world) {
                worker_.run([today, book_id] { return withGroundLocked(today, book_id); },
                            [this, today, tenure = tenure_](const WorldVersion& version) {
                                if (tenure == tenure_) {
                                    settle(tr("Lock a book’s ground"), today.authored,
                                           version.authored, version.world);
                                }
                            });
            }
        });
    }
}

void DraftDesk::lockPlaces(int book_id, bool locked) {
    Document& document = studio_.document;
    document.editAuthored(locked ? tr("Lock a book’s places") : tr("Unlock a book’s places"),
                          withPlacesLocked(document.committed(), book_id, locked));
}

void DraftDesk::forgetBook(int book_id) {
    Document& document = studio_.document;
    document.editAuthored(tr("Forget a book"), withoutBook(document.committed(), book_id));
}

} // namespace craton

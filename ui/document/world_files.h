#pragma once

#include "core/io/export_map.h"
#include "ui/document/document.h"
#include "ui/document/worker.h"

namespace craton {

/// Opens, saves, imports and exports for a document, off the GUI thread.
class WorldFiles : public QObject {
    Q_OBJECT

public:
    explicit WorldFiles(Document& document);

    /// A world, or a recipe if it ends in ".json". Where only the stored results are damaged, it
    /// opens what was authored.
    void open(const QString& path);
    /// Saves what there is now; detail that is still to come is added when the file is opened.
    /// `then` is called only if the save succeeds.
    void save(const QString& path, std::function<void()> then = {});
    /// Takes a picture of heights as the finished ground, in one undo step.
    void importHeights(const QString& path);
    /// With `await_detail`, the export begins when the document's world is finished.
    void exportMap(const ExportRequest& request, const QString& path, bool await_detail);
    /// The same for any export. `work` must own what it reads, and gives the names that did not
    /// fit.
    using ExportWork = std::function<std::vector<LeftOut>(const std::shared_ptr<const World>&,
                                                          const ProgressReport&)>;
    void exportWith(ExportWork work, const QString& path, bool await_detail);

    /// What is under way, such as "Saving", or an empty string.
    QString activity() const;
    /// From 0 to 1, where it is known.
    std::optional<double> share() const;
    bool isAwaitingDetail() const { return awaiting_.has_value(); }
    bool isExporting() const { return exporter_.isBusy() || isAwaitingDetail(); }
    bool isWriting() const { return saver_.isBusy() || isExporting(); }
    /// Stops what `activity` names.
    void cancel();

Q_SIGNALS:
    void activityChanged();
    /// It has been opened or saved.
    void used(const QString& path);
    void told(const QString& news);
    void salvaged(const QString& news);
    void failed(const QString& cause);

private:
    struct Export {
        ExportWork work;
        QString path;
    };

    void exportIfReady();
    void beginExport(const Export& order);

    Document& document_;
    /// Counts the worlds that the document has held, so that late results find the right one.
    int tenure_ = 0;
    std::optional<Export> awaiting_;
    std::atomic<double> export_share_ = 0;
    Worker reader_;
    Worker saver_;
    Worker exporter_;
};

} // namespace craton

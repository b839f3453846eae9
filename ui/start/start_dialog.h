#pragma once

#include "core/model/recipe.h"

#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace craton {

class DrawingPage;
class Gallery;
class KingdomPage;

/// The ways to begin a world: one from the gallery, the author's own drawing, one kingdom, or an
/// empty ocean. It changes no document, and deletes itself when it closes.
class StartDialog : public QDialog {
    Q_OBJECT

public:
    /// What it finishes with when the author asks for the example world.
    static constexpr int kExample = Accepted + 1;

    /// Pictures are first looked for in `folder`.
    StartDialog(QWidget* parent, QString folder);

    /// Whether a file's name is that of a picture.
    static bool isPicture(const QString& path);
    /// Goes straight to the drawing page, unless the kingdom's is showing, and reads the picture.
    void openDrawing(const QString& path);

Q_SIGNALS:
    /// Just before it is accepted. The recipe's size is the default.
    void chosen(const craton::Recipe& recipe);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Page : std::uint8_t { Gallery, Drawing, Kingdom };

    QWidget* galleryPage();
    QLayout* footer();
    Page page() const { return static_cast<Page>(pages_->currentIndex()); }
    void showPage(Page page);
    void followReadiness();
    void askForPicture();
    void finish(const Recipe& recipe);

    QString folder_;
    Gallery* gallery_;
    DrawingPage* drawing_;
    KingdomPage* kingdom_;
    QLabel* heading_;
    QStackedWidget* pages_ = new QStackedWidget;
    QPushButton* start_;
    /// In the footer.
    std::vector<QPushButton*> gallery_buttons_;
    QPushButton* back_ = nullptr;
    QPushButton* choose_ = nullptr;
};

} // namespace craton

#include "core/io/exports/pdf_type.h"

#include "core/atlas/sheet/lettering.h"
#include "core/io/exports/path_text.h"
#include "core/sphere/parallel.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include <qpdf/QPDFPageDocumentHelper.hh>

#include <set>

namespace craton {
namespace {

/// Copies what a page draws, without its colours. Each transform goes into the text's own matrix,
/// because Poppler places a marked name by the transform that holds where the mark ends.
class Lifter final : public QPDFObjectHandle::ParserCallbacks {
public:
    using ParserCallbacks::handleObject;

    /// Qt begins by turning its page upside down, which this undoes.
    explicit Lifter(double height_pt) : transforms_{QTransform(1, 0, 0, -1, 0, height_pt)} {}

    void handleObject(QPDFObjectHandle object) override {
        if (object.isOperator()) {
            perform(object.getOperatorValue());
            operands_.clear();
        } else {
            operands_.push_back(object);
        }
    }
    void handleEOF() override {}

    std::string lifted;

private:
    void perform(const std::string& name) {
        static const std::set<std::string> of_text{"BT", "ET", "Tf", "Td", "Tj", "TJ"};
        // A font that forbids embedding comes as outlines, and a coloured one as pictures.
        static const std::set<std::string> of_paths{"m", "l", "c", "h", "re"};
        static const std::set<std::string> painting{"f", "f*", "Do"};
        if (name == "q") {
            transforms_.push_back(transforms_.back());
        } else if (name == "Q" && transforms_.size() > 1) {
            transforms_.pop_back();
        } else if (name == "cm") {
            transforms_.back() = matrix() * transforms_.back();
        } else if (name == "Tm") {
            lifted += textOf(matrix() * transforms_.back()) + "Tm\n";
        } else if (of_text.contains(name)) {
            lifted += operation(name);
        } else if (of_paths.contains(name)) {
            path_ += operation(name);
        } else if (painting.contains(name)) {
            lifted += "q " + textOf(transforms_.back()) + "cm " + std::exchange(path_, {}) +
                      operation(name) + "Q\n";
        } else if (name == "n") {
            path_.clear();
        }
    }

    QTransform matrix() {
        const auto at = [&](int index) { return operands_.at(index).getNumericValue(); };
        return {at(0), at(1), at(2), at(3), at(4), at(5)};
    }

    static std::string textOf(const QTransform& transform) {
        std::string text;
        for (const double number : {transform.m11(), transform.m12(), transform.m21(),
                                    transform.m22(), transform.dx(), transform.dy()}) {
            text.append(decimalText(number, 7)).append(" ");
        }
        return text;
    }

    std::string operation(const std::string& name) {
        std::string text;
        for (QPDFObjectHandle& operand : operands_) {
            text.append(operand.unparse()).append(" ");
        }
        return text + name + "\n";
    }

    std::vector<QTransform> transforms_;
    std::vector<QPDFObjectHandle> operands_;
    std::string path_;
};

QByteArray setByQt(const std::vector<const Lettering*>& letterings, QSize size_pt) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(72);
    writer.setPageLayout(
        {QPageSize(size_pt, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    QPainter painter(&writer);
    for (const Lettering* lettering : letterings) {
        checkCancelled();
        Lettering opaque = *lettering;
        opaque.colour = Qt::black;
        paintLettering(painter, opaque);
        writer.newPage();
    }
    painter.end();
    return buffer.data();
}

} // namespace

PdfType::PdfType(const Sheet& sheet) {
    std::vector<const Lettering*> letterings;
    for (const SheetLayer& layer : sheet.layers) {
        for (const SheetItem& item : layer.items) {
            if (const auto* lettering = std::get_if<Lettering>(&item)) {
                letterings.push_back(lettering);
            }
        }
    }
    const QSize size_pt = QRectF(QPointF(), sheet.size_pt).toAlignedRect().size();
    scratch_ = setByQt(letterings, size_pt);
    document_.setSuppressWarnings(true);
    document_.processMemoryFile("type", scratch_.constData(), scratch_.size());

    QPDFPageDocumentHelper book(document_);
    std::vector<QPDFPageObjectHelper> pages = book.getAllPages();
    for (std::size_t index = 0; index < letterings.size(); ++index) {
        Lifter lifter(size_pt.height());
        pages.at(index).parseContents(&lifter);
        operators_[letterings[index]] = std::move(lifter.lifted);
        QPDFObjectHandle used = pages[index].getAttribute("/Resources", false);
        for (const char* kind : {"/Font", "/XObject"}) {
            for (const auto& [name, resource] : used.getKey(kind).getDictAsMap()) {
                resources_.getKey(kind).replaceKey(name, resource);
            }
        }
    }
    for (const QPDFPageObjectHelper& page : pages) {
        book.removePage(page);
    }
}

} // namespace craton

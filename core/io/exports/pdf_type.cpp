#include "core/io/exports/pdf_type.h"

#include "core/atlas/sheet/lettering.h"
#include "core/sphere/parallel.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include <qpdf/QPDFPageDocumentHelper.hh>

#include <set>

namespace craton {
namespace {

/// Copies a page's operators, except those that set a colour or a pen.
class Lifter final : public QPDFObjectHandle::ParserCallbacks {
public:
    using ParserCallbacks::handleObject;

    void handleObject(QPDFObjectHandle object) override {
        static const std::set<std::string> dropped{"cs", "CS", "scn", "SCN", "gs",
                                                   "w",  "J",  "j",   "M",   "d"};
        if (!object.isOperator()) {
            operands_.append(object.unparse()).append(" ");
            return;
        }
        if (!dropped.contains(object.getOperatorValue())) {
            lifted.append(operands_).append(object.getOperatorValue()).append("\n");
        }
        operands_.clear();
    }
    void handleEOF() override {}

    std::string lifted;

private:
    std::string operands_;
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
        Lifter lifter;
        pages.at(index).parseContents(&lifter);
        // Qt begins by turning its page upside down, which this undoes.
        operators_[letterings[index]] =
            "1 0 0 -1 0 " + std::to_string(size_pt.height()) + " cm\n" + lifter.lifted;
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

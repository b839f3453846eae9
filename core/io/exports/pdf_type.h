#pragma once

#include "core/atlas/sheet/sheet.h"

#include <qpdf/QPDF.hh>

#include <map>

namespace craton {

/// A PDF with no pages, which holds the fonts for a sheet's lettering.
///
/// Qt shapes text and embeds fonts, but writes only RGB, and no trim box. So each lettering is set
/// by Qt on a scratch page, and its operators are lifted from there into pages of our own.
class PdfType {
public:
    explicit PdfType(const Sheet& sheet);

    QPDF& document() { return document_; }
    /// What the operators refer to.
    const QPDFObjectHandle& resources() const { return resources_; }
    /// They set no colour, and take the sheet's coordinates. `lettering` must be one of the
    /// sheet's.
    const std::string& operatorsOf(const Lettering& lettering) const {
        return operators_.at(&lettering);
    }

private:
    /// The document reads from it for as long as it lives.
    QByteArray scratch_;
    QPDF document_;
    QPDFObjectHandle resources_ =
        QPDFObjectHandle::parse("<< /Font << >> /XObject << >> /ExtGState << >> >>");
    std::map<const Lettering*, std::string> operators_;
};

} // namespace craton

#include "ui/widgets/controls.h"
#include "ui/widgets/pdf_reader.h"

// In a build without Qt PDF.
namespace hexlens {

PdfReader::PdfReader(const QByteArray& /*pdf*/)
{
    tightColumn(this)->addWidget(
        plainLabel(tr("This Hexlens was built without Qt PDF, so it cannot show a PDF.")), 1,
        Qt::AlignCenter);
}

} // namespace hexlens

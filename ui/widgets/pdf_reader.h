#pragma once

#include <QWidget>

namespace hexlens {

/// A module's PDF, page after page. It follows no link.
class PdfReader : public QWidget {
    Q_OBJECT

public:
    explicit PdfReader(const QByteArray& pdf);
};

} // namespace hexlens

#pragma once

#include "core/queries/stack_view.h"
#include "core/render/paint.h"

#include <QTextDocument>

namespace hexlens {

/// One viewer's pieces and words, laid out in rows.
class StackSheet {
public:
    /// The pictures shrink until all of it fits into `room`.
    StackSheet(const StackView& shown, const std::shared_ptr<const GameView>& view, ImageStore& images,
               const QWidget& owner, QSize room);

    QSize size() const { return m_size; }
    /// Its words, for a screen reader.
    const QStringList& words() const { return m_words; }
    /// At the painter's origin. Returns the pictures that were not ready.
    QList<Sprite> paint(QPainter& painter, const Scene& scene, ImageStore& images) const;

private:
    struct Cell {
        Figure figure;
        std::optional<QRect> terrain; ///< on the map, in place of a figure
        QSizeF fullSize;
        std::unique_ptr<QTextDocument> caption;
        QRect picture{};
    };

    std::unique_ptr<QTextDocument> write(const QString& text, const Module& module, const QFont& font);
    void layOut(double scale, int width);
    void paintWords(QPainter& painter, const QTextDocument& words, QPointF topLeft) const;

    StackViewer::Look m_look;
    QColor m_ink;
    QColor m_paper;
    QStringList m_words;
    std::unique_ptr<QTextDocument> m_summary;
    std::vector<Cell> m_cells;
    QSize m_size;
};

} // namespace hexlens

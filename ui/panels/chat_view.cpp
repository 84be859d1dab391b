#include "ui/panels/chat_view.h"

#include <QScrollBar>
#include <QTextBlock>

namespace hexlens {
namespace {

QColor chatColour(const ChatLine& line, const QString& viewerName)
{
    constexpr std::array reportColours{QColor(0, 0, 0), QColor(0, 153, 51), QColor(255, 102, 102),
                                       QColor(255, 0, 0), QColor(153, 0, 153)};
    switch (line.kind) {
    case ChatLine::Kind::Report: return reportColours.at(line.colour - 1);
    case ChatLine::Kind::System: return {160, 160, 160};
    case ChatLine::Kind::Talk:
        return !viewerName.isEmpty() && line.speaker == viewerName ? QColor(9, 32, 229) : QColor(0, 153, 255);
    }
    Q_UNREACHABLE();
}

} // namespace

ChatView::ChatView(QWidget* parent) : SealedBrowser(parent)
{
    setObjectName("chat"_L1);
    setAccessibleName(tr("Chat"));
    setPlaceholderText(tr("Chat"));
    setMinimumHeight(50);
}

void ChatView::showUpTo(qsizetype step, const QList<StepReport>& reports, const QList<ChatLine>& opening,
                        const QString& viewerName)
{
    constexpr qsizetype mostLines = 60; // the list above searches all of it
    QList<std::pair<qsizetype, const ChatLine*>> lines;
    for (qsizetype earlier = std::min(step, reports.size()); earlier >= 0 && lines.size() < mostLines;
         --earlier) {
        for (const ChatLine& line :
             (earlier == 0 ? opening : reports[earlier - 1].chat) | std::views::reverse)
            lines.prepend({earlier, &line});
    }

    document()->clear();
    m_stepFromPosition.clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const auto& [lineStep, line] : std::as_const(lines)) {
        QTextBlockFormat paper;
        if (lineStep == step)
            paper.setBackground(QColor(255, 246, 205));
        if (!m_stepFromPosition.isEmpty())
            cursor.insertBlock({}, {});
        m_stepFromPosition.insert(cursor.position(), lineStep);
        // Each line is parsed alone, so that a tag left open does not colour the next.
        cursor.insertHtml(
            u"<span style='color: %1'>%2</span>"_s.arg(chatColour(*line, viewerName).name(), line->html));
        cursor.mergeBlockFormat(paper);
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::End);
    ensureCursorVisible();
}

void ChatView::mouseReleaseEvent(QMouseEvent* event)
{
    SealedBrowser::mouseReleaseEvent(event);
    const auto after = std::as_const(m_stepFromPosition)
                           .upperBound(cursorForPosition(event->position().toPoint()).position());
    if (event->button() == Qt::LeftButton && !textCursor().hasSelection()
        && after != m_stepFromPosition.cbegin())
        emit stepChosen(*std::prev(after));
}

} // namespace hexlens

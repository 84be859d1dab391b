#include "ui/panels/chat_view.h"

#include "core/render/sealed_document.h"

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

/// Modules choose their colours for white paper. On a dark one each keeps its hue, and is made light.
void lightenInks(QTextDocument& page)
{
    constexpr float leastLightness = 0.68F;
    QList<std::pair<QTextCursor, QColor>> inks;
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& run : block.textFormats()) {
            if (run.format.background().style() != Qt::NoBrush)
                continue;
            QTextCursor text(&page);
            text.setPosition(block.position() + run.start);
            text.setPosition(block.position() + run.start + run.length, QTextCursor::KeepAnchor);
            inks.append({text, run.format.foreground().color()});
        }
    }
    for (auto& [text, ink] : inks) {
        QTextCharFormat light;
        light.setForeground(
            QColor::fromHslF(ink.hslHueF(), ink.hslSaturationF(),
                             std::max({ink.lightnessF(), 0.9F - ink.lightnessF(), leastLightness})));
        text.mergeCharFormat(light);
    }
}

} // namespace

ChatView::ChatView(QWidget* parent) : SealedBrowser(parent)
{
    setObjectName("chat"_L1);
    setAccessibleName(tr("Chat"));
    setPlaceholderText(tr("Chat"));
    setMinimumHeight(50);
}

void ChatView::startAnew(const Assets& assets)
{
    m_lines.clear();
    m_stepFromPosition.clear();
    useFilesOf(assets);
}

void ChatView::showLatest(const Document& document)
{
    constexpr qsizetype mostLines = 60; // the list above searches all of it
    const GameView& view = *document.view();
    m_step = document.step();
    m_lines.clear();
    const auto room = [this] { return std::views::reverse | std::views::take(mostLines - m_lines.size()); };
    const auto add = [&](qsizetype step, const ChatLine& line) {
        m_lines.prepend(
            {step, u"<span style='color: %1'>%2</span>"_s.arg(chatColour(line, view.viewer().name).name(),
                                                              withBoundedNesting(line.html))});
    };
    for (qsizetype step = std::min(m_step, document.reports().size()); step > 0 && m_lines.size() < mostLines;
         --step) {
        for (const ChatLine& line : document.reports()[step - 1].chat | room())
            add(step, line);
    }
    for (const QString& line : document.game()->timeline[0].outcome.chat | room())
        add(0, ChatLine::parse(line, view.module()));
    write();
}

void ChatView::write()
{
    const bool isDark = palette().base().color().lightness() < palette().text().color().lightness();
    document()->clear();
    m_stepFromPosition.clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const Line& line : std::as_const(m_lines)) {
        QTextBlockFormat paper;
        if (line.step == m_step)
            paper.setBackground(isDark ? QColor(72, 64, 32) : QColor(255, 246, 205));
        if (!m_stepFromPosition.isEmpty())
            cursor.insertBlock({}, {});
        m_stepFromPosition.insert(cursor.position(), line.step);
        cursor.insertHtml(line.html); // each alone, so that a tag left open does not colour the next
        cursor.mergeBlockFormat(paper);
    }
    if (isDark)
        lightenInks(*document());
    cursor.endEditBlock();
    moveCursor(QTextCursor::End);
    ensureCursorVisible();
}

void ChatView::changeEvent(QEvent* event)
{
    SealedBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        write();
}

void ChatView::resizeEvent(QResizeEvent* event)
{
    const bool isAtEnd = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    SealedBrowser::resizeEvent(event);
    if (isAtEnd)
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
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

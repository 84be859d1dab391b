#include "ui/record/record_view.h"

#include "core/render/sealed_document.h"
#include "ui/record/record_inks.h"
#include "ui/widgets/controls.h"

#include <QAbstractTextDocumentLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTextCursor>

namespace hexlens {
namespace {

constexpr QMargins rowMargins(9, 1, 3, 1);

} // namespace

class RecordView::Delegate final : public QStyledItemDelegate {
public:
    explicit Delegate(RecordView* view) : QStyledItemDelegate(view), m_view(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const StepReport& report = m_view->m_steps->reportAt(index.row());
        const bool isDark = isDarkPaper(option.palette);
        if (report.step == m_view->m_step && report.step > 0)
            painter->fillRect(option.rect, isDark ? QColor(72, 64, 32) : QColor(255, 240, 180));
        else if (report.kinds.testAnyFlags(StepKinds(StepKind::NewLog) | StepKind::Turn))
            painter->fillRect(option.rect, option.palette.window());
        else
            painter->fillRect(option.rect, option.palette.base()); // over the style's mark for a selected row
        painter->fillRect(QRect(option.rect.topLeft() + QPoint(1, 0), QSize(4, option.rect.height())),
                          index.data(Qt::DecorationRole).value<QColor>());

        QAbstractTextDocumentLayout::PaintContext context;
        context.palette = option.palette;
        painter->save();
        painter->setClipRect(option.rect);
        if (report.step > m_view->m_step || report.kinds.testFlag(StepKind::Undo))
            painter->setOpacity(0.62);
        painter->translate(option.rect.marginsRemoved(rowMargins).topLeft());
        m_view->pageOf(index.row()).documentLayout()->draw(painter, context);
        painter->restore();
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(option.palette.highlight().color());
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
    }

private:
    RecordView* m_view;
};

RecordView::RecordView(StepModel& steps) : m_steps(&steps)
{
    setObjectName("stepList"_L1);
    setAccessibleName(tr("Steps and chat"));
    setModel(&steps);
    setItemDelegate(new Delegate(this));
    setSelectionMode(SingleSelection);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setAutoScroll(false);
    setMinimumHeight(3 * fontMetrics().height());
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // or its coming would wrap all lines anew
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);

    // The scrolling that a new list brings is not the user's.
    connect(&steps, &StepModel::modelAboutToBeReset, this, [this] { m_isSettling = true; });
    connect(&steps, &StepModel::modelReset, this, &RecordView::forgetLayout);
    connect(&steps, &StepModel::rowsInserted, this, &RecordView::settle);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &RecordView::noteScrolling);
}

const QTextDocument& RecordView::pageOf(int row) const
{
    if (const QTextDocument* known = m_pages.object(row))
        return *known;
    const StepWords words = m_steps->wordsAt(row);
    QTextDocument* page = sealedDocument(m_steps->module().assets()).release();
    m_pages.insert(row, page);
    page->setUndoRedoEnabled(false);
    page->setDefaultFont(font());
    page->setDocumentMargin(0);
    for (qsizetype die = 0; die < words.dice.size(); ++die)
        page->addResource(QTextDocument::ImageResource, QUrl(StepWords::dieName(die)),
                          dieFace(words.dice[die], fontMetrics().height() + 3, devicePixelRatio()));
    QTextCursor cursor(page);
    for (const QString& line : words.lines) {
        if (!cursor.atStart())
            cursor.insertBlock({}, {});
        cursor.insertHtml(line);
    }
    if (isDarkPaper(palette()))
        lightenInks(*page);
    page->setTextWidth(viewport()->width() - rowMargins.left() - rowMargins.right());
    return *page;
}

void RecordView::setPlaceholder(const QString& text)
{
    m_placeholder = text;
    viewport()->update();
}

void RecordView::setStep(qsizetype step, bool scrollsToIt)
{
    m_step = step;
    m_keepsStepInSight = m_keepsStepInSight || scrollsToIt;
    setCurrentIndex(m_steps->index(m_steps->rowAtOrBefore(step)));
    settle();
    viewport()->update();
}

void RecordView::forgetLayout()
{
    m_pages.clear();
    doItemsLayout(); // the view would put it off, and so could not yet scroll to a new row
    m_isSettling = false;
    settle();
}

/// As far up and down as the view is high.
void RecordView::measureAround(int row)
{
    for (const int direction : {-1, 1}) {
        int covered = 0;
        for (int next = row; next >= 0 && next < m_steps->rowCount({}) && covered < viewport()->height();
             next += direction) {
            const int height = qCeil(pageOf(next).size().height()) + rowMargins.top() + rowMargins.bottom();
            if (height != rowHeight(next))
                setRowHeight(next, height);
            covered += next == row ? 0 : height;
        }
    }
    updateGeometries();
}

/// Gives the rows in sight their true heights, without moving what the user is reading.
void RecordView::settle()
{
    if (m_isSettling || m_steps->rowCount({}) == 0)
        return;
    const QScopedValueRollback settling(m_isSettling, true);
    if (m_keepsStepInSight) {
        const int row = std::max(m_steps->rowAtOrBefore(m_step), 0);
        measureAround(row);
        // A step or two of what follows shows too.
        scrollTo(m_steps->index(std::min(row + 2, m_steps->rowCount({}) - 1)));
        scrollTo(m_steps->index(row));
    }
    const int top = std::max(rowAt(0), 0);
    const int hidden = -rowViewportPosition(top);
    measureAround(top);
    verticalScrollBar()->setValue(verticalHeader()->sectionPosition(top) + hidden);
}

void RecordView::noteScrolling()
{
    if (m_isSettling)
        return;
    const bool isAtEnd = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    m_keepsStepInSight = false;
    settle();
    const QScopedValueRollback settling(m_isSettling, true);
    if (isAtEnd)
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    m_keepsStepInSight = viewport()->rect().intersects(visualRect(currentIndex()));
}

void RecordView::resizeEvent(QResizeEvent* event)
{
    {
        const QScopedValueRollback settling(m_isSettling, true);
        QTableView::resizeEvent(event);
    }
    if (event->size().width() != event->oldSize().width())
        m_pages.clear();
    settle();
}

void RecordView::changeEvent(QEvent* event)
{
    QTableView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        m_pages.clear();
        settle();
    }
}

void RecordView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy) && currentIndex().isValid())
        QGuiApplication::clipboard()->setText(currentIndex().data().toString());
    else if (event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        event->ignore(); // it may be one of the module's keys
    else
        QTableView::keyPressEvent(event);
}

void RecordView::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (m_steps->rowCount({}) == 0)
        paintPlaceholder(*this, m_placeholder);
}

} // namespace hexlens

#include "ui/table/piece_grid.h"

#include "core/queries/chat.h"
#include "core/render/paint.h"
#include "ui/document/sprite_loader.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figure_view.h"

#include <QMimeData>
#include <QStyledItemDelegate>

namespace hexlens {
namespace {

constexpr int stripPicture = 32;
constexpr int smallestGridPicture = 52;
constexpr int largestGridPicture = 130;

} // namespace

class PieceGrid::Model final : public RowModel {
public:
    using RowModel::RowModel;

    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return RowModel::flags(index) | Qt::ItemIsDragEnabled;
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        return role == Qt::ToolTipRole && index.isValid() ? plainToolTip(rowAt(index).cells.first())
                                                          : RowModel::data(index, role);
    }
};

class PieceGrid::Delegate final : public QStyledItemDelegate {
public:
    explicit Delegate(PieceGrid* grid)
        : QStyledItemDelegate(grid), loader(new SpriteLoader(this)), m_grid(grid)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        if (isSelected)
            painter->fillRect(option.rect, option.palette.highlight());
        const QRect cell = option.rect.adjusted(2, 3, -2, 0);
        ScenePainter figures(*painter, *m_grid->m_desk.document->images(),
                             ScenePainter::Patience::DrawsReady);
        figures.paint(m_grid->figureAt(index), QRect(cell.topLeft(), QSize(cell.width(), picture)));
        missing += figures.missing();

        if (m_grid->m_form == Form::Strip)
            return;
        const QRect caption = cell.adjusted(0, picture + 1, 0, 0);
        painter->setFont(option.font);
        painter->setPen(option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::Text));
        painter->drawText(
            caption, Qt::AlignHCenter | Qt::TextWordWrap,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, caption.width() * 7 / 4));
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        if (m_grid->m_form == Form::Strip)
            return {picture + 4, picture + 5};
        const int line = option.fontMetrics.height();
        return {std::max(picture + 6, 9 * line / 2), picture + 2 * line + 4};
    }

    SpriteLoader* loader;
    int picture = smallestGridPicture;
    mutable QList<Sprite> missing;

private:
    PieceGrid* m_grid;
};

PieceGrid::PieceGrid(const Desk& desk, QList<const Element*> pieceSlots, Form form)
    : m_desk(desk),
      m_form(form),
      m_module(desk.document->game()->module),
      m_slots(std::move(pieceSlots)),
      m_model(new Model({tr("Pieces")}, this)),
      m_delegate(new Delegate(this))
{
    setObjectName("pieceGrid"_L1);
    setAccessibleName(tr("Pieces"));
    setModel(m_model);
    setItemDelegate(m_delegate);
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setDragEnabled(true);
    setVerticalScrollMode(ScrollPerPixel);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    setFont(small);

    connect(m_delegate->loader, &SpriteLoader::progressed, viewport(), qOverload<>(&QWidget::update));
    connect(desk.catalog, &ModuleCatalog::ready, this, &PieceGrid::fill);
    if (form == Form::Strip) {
        becomeStrip();
        return;
    }
    connect(this, &QListView::activated, this, [this](const QModelIndex& index) {
        MapView& board = m_desk.panes->board().view();
        emit board.used();
        emit board.slotDropped(m_model->rowAt(index).key, board.camera().centre().toPoint());
    });
}

void PieceGrid::becomeStrip()
{
    setWrapping(false);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff); // the wheel still scrolls
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus); // the board keeps its keys
    setFixedHeight(stripPicture + 6);
    viewport()->setAutoFillBackground(false);
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) {
        clearSelection();
        placeOnSelection(index);
    });
}

void PieceGrid::placeOnSelection(const QModelIndex& index) const
{
    const Entities& entities = m_desk.document->view()->entities();
    QList<Place> places;
    for (const PieceId& id : m_desk.document->selection()) {
        if (const Place place = entities.placeOf(*entities.find(id)); place.map && !places.contains(place))
            places.append(place);
    }
    if (places.isEmpty()) {
        m_desk.notice->sayBriefly(tr("Select a stack first, or drag the counter onto the map."));
        return;
    }
    QList<Order> orders;
    for (const Place& place : std::as_const(places))
        orders.append(order::Add{m_model->rowAt(index).key, place});
    m_desk.editor->perform(orders);
}

QString PieceGrid::slotAt(QPoint point) const
{
    const QModelIndex index = indexAt(point);
    return index.isValid() ? m_model->rowAt(index).key : QString();
}

void PieceGrid::setSearch(const QString& words)
{
    m_words = words.split(u' ', Qt::SkipEmptyParts);
    m_isFilled = false;
    fill();
}

void PieceGrid::showEvent(QShowEvent* event)
{
    QListView::showEvent(event);
    fill();
}

void PieceGrid::fill()
{
    const std::shared_ptr<const Catalog> catalog =
        isVisible() && !m_isFilled ? m_desk.catalog->get() : nullptr;
    if (catalog == nullptr || catalog->view.state().module != m_module)
        return;
    m_isFilled = true;
    const QSet<const Element*> wanted(m_slots.begin(), m_slots.end());
    std::vector<Row> rows;
    for (const CatalogPiece& piece : catalog->pieces) {
        if (!wanted.contains(piece.slot))
            continue;
        const QString name = withoutMarkup(m_module->glossary().any(piece.slot->componentName()));
        const QString words =
            m_words.isEmpty() ? QString() : (piece.path.mid(1) + QStringList{name}).join(u' ');
        if (std::ranges::all_of(
                m_words, [&](const QString& word) { return words.contains(word, Qt::CaseInsensitive); }))
            rows.push_back({.cells = {name},
                            .key = piece.slot->value("gpid"),
                            .figure = pieceFigure({catalog, &catalog->view}, piece.handle)});
    }
    const int height =
        rows.empty() ? 0 : qCeil(rows.front().figure(*m_desk.document->images()).markBounds().height());
    m_delegate->picture =
        m_form == Form::Strip ? stripPicture : std::clamp(height, smallestGridPicture, largestGridPicture);
    m_model->setRows(std::move(rows));
}

Figure PieceGrid::figureAt(const QModelIndex& index) const
{
    return m_model->rowAt(index).figure(*m_desk.document->images());
}

void PieceGrid::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    m_delegate->loader->request(std::exchange(m_delegate->missing, {}), m_desk.document->images());
    if (m_model->rowCount({}) > 0 || m_form == Form::Strip)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                     m_isFilled ? tr("No piece has that name.") : tr("Reading the module…"));
}

void PieceGrid::startDrag(Qt::DropActions /*actions*/)
{
    if (!currentIndex().isValid())
        return;
    auto* dragged = new QMimeData;
    dragged->setData(MapView::slotMimeType, m_model->rowAt(currentIndex()).key.toUtf8());
    dragFigure(this, dragged, figureAt(currentIndex()), *m_desk.document->images(), m_delegate->picture);
}

} // namespace hexlens

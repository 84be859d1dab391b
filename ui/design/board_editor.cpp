#include "ui/design/board_editor.h"

#include "core/design/parts/component_kinds.h"
#include "core/expr/scope.h"
#include "core/render/paint.h"
#include "ui/document/sprite_loader.h"

#include <QWheelEvent>

namespace hexlens {
namespace {

constexpr double gripReach = 7;
constexpr QColor gripColour(215, 30, 120);

bool hasCells(const Element* element)
{
    return element != nullptr && (element->is("HexGrid") || element->is("SquareGrid"));
}

bool liesAtPoint(const Element& element)
{
    return element.is("SetupStack") || element.is("DrawPile") || element.is("Region");
}

Element withAttributes(Element element, const QJsonObject& attributes)
{
    element.attributes.removeIf([&](const Element::Attribute& one) { return attributes.contains(one.name); });
    for (const QString& name : attributes.keys())
        element.attributes.append({name, attributes[name].toVariant().toString()});
    return element;
}

Element copyWithChange(const Element& element, const Element* changed, const QJsonObject& attributes)
{
    if (&element == changed)
        return withAttributes(element, attributes);
    Element copy{element.className, element.attributes};
    for (const Element& child : element.children)
        copy.children.push_back(copyWithChange(child, changed, attributes));
    return copy;
}

QPolygon cornersOf(const Element& zone)
{
    return parseZonePath(zone.value("path"));
}

QJsonObject pathAttribute(const QPolygon& corners)
{
    QStringList points;
    for (const QPoint corner : corners)
        points.append(u"%1,%2"_s.arg(corner.x()).arg(corner.y()));
    return {{"path"_L1, points.join(u';')}};
}

double gridMeasure(const Element& element, const char* attribute)
{
    return findField(formOf(element), QLatin1StringView(attribute)).value_or(FormField{}).value.toDouble();
}

} // namespace

BoardEditor::BoardEditor(DesignDocument& document) : m_document(&document), m_loader(new SpriteLoader(this))
{
    setObjectName("boardEditor"_L1);
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::ClickFocus);
    connect(m_loader, &SpriteLoader::progressed, this, qOverload<>(&QWidget::update));
    connect(&document, &DesignDocument::shownChanged, this, [this] { showBoard(); });
    connect(&document, &DesignDocument::selectionChanged, this, [this] { m_pin.reset(); });
}

const Element* BoardEditor::boardOf(const Design& design, const Element& element)
{
    const ComponentTree& tree = design.tree();
    if (const Element* board = tree.around(element, [](const Element& one) { return one.is("Board"); }))
        return board;
    const Element* map = liesAtPoint(element) ? tree.around(element, MapDefinition::isMap) : nullptr;
    const QList<const Element*> boards = map ? map->descendants("Board") : QList<const Element*>();
    const auto own = std::ranges::find(boards, element.value("owningBoard"), &Element::componentName);
    return own == boards.end() ? boards.value(0) : *own;
}

const Element* BoardEditor::subject() const
{
    const Design& design = m_document->shown();
    const Element* element = design.element(m_document->selection().component);
    if (element != nullptr && element->kind().endsWith("Numbering"_L1))
        return design.tree().parentOf(*element);
    return element;
}

QString BoardEditor::hint() const
{
    const Element* element = subject();
    if (hasCells(element))
        return tr("Drag a cell onto its place in the picture. Then hold Shift and drag a far cell onto its "
                  "place, to stretch the grid.");
    if (element != nullptr && element->is("Zone"))
        return tr("Drag a corner, a side or the whole zone. Double-click a corner to remove it.");
    return tr(
        "Drag a stack, a deck or a region to move it. The wheel zooms, and the right button moves the view.");
}

void BoardEditor::showBoard(const QJsonObject& dragged)
{
    const Design& design = m_document->shown();
    const Element* board = subject() ? boardOf(design, *subject()) : nullptr;
    m_dragged = dragged;
    update();
    if (board == nullptr)
        return;
    const bool hasSamePicture = m_element && m_images == m_document->images()
                                && !board->value("image").isEmpty()
                                && m_element->value("image") == board->value("image");
    const QSize size = hasSamePicture ? m_scene.extent.size() : design.module()->makeBoard(*board)->size();
    const auto element = std::make_shared<const Element>(copyWithChange(*board, subject(), dragged));
    const BoardLayout layout({{std::make_shared<const Board>(*element, size), {}}}, {0, 0}, {});
    m_images = m_document->images();
    const bool isOther =
        std::exchange(m_board, design.idOf(*board)) != design.idOf(*board) || size != m_scene.extent.size();
    m_scene = {QRect({0, 0}, size), Qt::white, sceneBoards(layout, *m_images)};
    m_element = element;
    m_places = std::make_unique<BoardPlaces>(*m_scene.boards.front().placed.board);
    m_camera.setLimits(m_scene.extent);
    m_fitsWindow = m_fitsWindow || isOther;
    if (m_fitsWindow)
        m_camera.fit(m_scene.extent, 1);
}

QList<const Element*> BoardEditor::markedParts() const
{
    const Design& design = m_document->shown();
    const Element* board = design.element(m_board);
    const Element* map = board ? design.tree().around(*board, MapDefinition::isMap) : nullptr;
    QList<const Element*> parts = map ? map->descendants() : QList<const Element*>();
    parts.removeIf([&](const Element* part) {
        return part->addition != 0 || (!part->is("Zone") && !liesAtPoint(*part))
               || boardOf(design, *part) != board;
    });
    return parts;
}

QPoint BoardEditor::pointOf(const Element& part) const
{
    const Element shown =
        withAttributes({part.className, part.attributes}, &part == subject() ? m_dragged : QJsonObject());
    if (shown.is("Region"))
        return {shown.number("originx"), shown.number("originy")};
    const QPoint stored(shown.number("x", 100), shown.number("y", 100));
    if (!shown.flag("useGridLocation") || (&part == subject() && !m_dragged.isEmpty()))
        return stored;
    return m_places->reportedAs(shown.value("location")).value_or(stored);
}

bool BoardEditor::isNear(QPointF onBoard, QPointF other) const
{
    return QLineF(onBoard, other).length() * m_camera.zoom() <= gripReach;
}

const Element* BoardEditor::partAt(QPointF onBoard) const
{
    const QList<const Element*> parts = markedParts();
    for (const Element* part : parts) {
        if (liesAtPoint(*part) && isNear(onBoard, pointOf(*part)))
            return part;
    }
    for (const Element* part : parts) {
        if (part->is("Zone") && cornersOf(*part).containsPoint(onBoard.toPoint(), Qt::OddEvenFill))
            return part;
    }
    return nullptr;
}

BoardEditor::Drag BoardEditor::gridDrag(const Element& grid, QPointF from, bool stretches)
{
    // A sideways grid has its x and y swapped.
    const auto inGrid = [isSideways = grid.flag("sideways")](QPointF point) {
        return isSideways ? point.transposed() : point;
    };
    const QPointF origin(gridMeasure(grid, "x0"), gridMeasure(grid, "y0"));
    const QPointF pitch(gridMeasure(grid, "dx"), gridMeasure(grid, "dy"));
    const Grid* cells = m_scene.boards.front().placed.board->grid().gridAt(from.toPoint());
    const std::optional<Cell> cell = cells ? cells->cellAt(from.toPoint()) : std::nullopt;
    const QPointF centre = cell && !cell->outline.isEmpty() ? cell->centre : from;
    if (!stretches) {
        return [=, this](QPointF to) {
            const QPoint moved = (origin + inGrid(to - from)).toPoint();
            m_pin = centre + inGrid(moved - origin);
            return QJsonObject{{"x0"_L1, moved.x()}, {"y0"_L1, moved.y()}};
        };
    }
    const QPointF pin = inGrid(m_pin.value_or(inGrid(origin)));
    return [=](QPointF to) {
        const QPointF was = inGrid(centre) - pin;
        const QPointF now = was + inGrid(to - from);
        const auto factor = [](double before, double after, double step) {
            return std::abs(before) < step * 0.75 ? 1 : std::max(after / before, 4 / step);
        };
        const double wider = factor(was.x(), now.x(), pitch.x());
        const double higher = factor(was.y(), now.y(), pitch.y());
        return QJsonObject{{"dx"_L1, std::round(pitch.x() * wider * 1000) / 1000},
                           {"dy"_L1, std::round(pitch.y() * higher * 1000) / 1000},
                           {"x0"_L1, qRound(pin.x() + (origin.x() - pin.x()) * wider)},
                           {"y0"_L1, qRound(pin.y() + (origin.y() - pin.y()) * higher)}};
    };
}

BoardEditor::Drag BoardEditor::zoneDrag(const Element& zone, QPointF from) const
{
    QPolygon corners = cornersOf(zone);
    auto held =
        std::ranges::find_if(corners, [&](QPoint corner) { return isNear(from, corner); }) - corners.begin();
    for (qsizetype i = 0, count = corners.size(); i < count && held == count && corners.size() == count;
         ++i) {
        const QPointF start = corners[i];
        const QPointF side = corners[(i + 1) % count] - start;
        const double along =
            QPointF::dotProduct(from - start, side) / std::max(QPointF::dotProduct(side, side), 1.0);
        if (along > 0 && along < 1 && isNear(from, start + along * side))
            corners.insert(held = i + 1, from.toPoint());
    }
    if (held < corners.size()) {
        return [=](QPointF to) mutable {
            corners[held] = to.toPoint();
            return pathAttribute(corners);
        };
    }
    if (!corners.containsPoint(from.toPoint(), Qt::OddEvenFill))
        return {};
    return [=](QPointF to) { return pathAttribute(corners.translated((to - from).toPoint())); };
}

BoardEditor::Drag BoardEditor::pointDrag(const Element& part) const
{
    if (part.is("Region"))
        return [](QPointF to) {
            return QJsonObject{{"originx"_L1, qRound(to.x())}, {"originy"_L1, qRound(to.y())}};
        };
    return [this, isByName = part.flag("useGridLocation")](QPointF to) {
        const Board& board = *m_scene.boards.front().placed.board;
        const QPoint point = board.grid().snap(to.toPoint());
        QJsonObject attributes{{"x"_L1, point.x()}, {"y"_L1, point.y()}};
        const std::optional<QString> name = board.locationName(point, FixedScope(QHash<QString, QString>()));
        if (isByName)
            attributes.insert(name ? "location"_L1 : "useGridLocation"_L1, name.value_or(u"false"_s));
        return attributes;
    };
}

void BoardEditor::apply(const QJsonObject& attributes)
{
    const QString address = m_document->shown().tree().addressOf(*subject());
    m_document->apply(tr("Adjust on the Board"),
                      {{{"do"_L1, "set"_L1}, {"component"_L1, address}, {"fields"_L1, attributes}}});
    showBoard();
}

void BoardEditor::mousePressEvent(QMouseEvent* event)
{
    m_last = event->position();
    m_drag = {};
    if (event->button() != Qt::LeftButton || subject() == nullptr || m_scene.boards.empty())
        return;
    const QPointF at = m_camera.toMap(m_last);
    if (hasCells(subject())) {
        m_drag = gridDrag(*subject(), at, event->modifiers().testFlag(Qt::ShiftModifier));
        return;
    }
    if (subject()->is("Zone"))
        m_drag = zoneDrag(*subject(), at);
    if (const Element* part = m_drag ? nullptr : partAt(at)) {
        m_document->select({m_document->shown().idOf(*part)});
        m_drag = liesAtPoint(*subject()) ? pointDrag(*subject()) : Drag();
    }
}

void BoardEditor::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag) {
        m_fitsWindow = false;
        m_camera.panBy(std::exchange(m_last, event->position()) - event->position());
        update();
    } else if (!m_dragged.isEmpty() || (event->position() - m_last).manhattanLength() > 2) {
        showBoard(m_drag(m_camera.toMap(event->position())));
    }
}

void BoardEditor::mouseReleaseEvent(QMouseEvent* event)
{
    const Drag drag = std::exchange(m_drag, {});
    // A click alone pins the cell.
    const QJsonObject attributes = drag ? drag(m_camera.toMap(event->position())) : QJsonObject();
    if (!m_dragged.isEmpty())
        apply(attributes);
    update();
}

void BoardEditor::mouseDoubleClickEvent(QMouseEvent* event)
{
    QPolygon corners = subject() != nullptr && subject()->is("Zone") ? cornersOf(*subject()) : QPolygon();
    const auto held = std::ranges::find_if(
        corners, [&](QPoint corner) { return isNear(m_camera.toMap(event->position()), corner); });
    if (held == corners.end() || corners.size() <= 3) {
        mousePressEvent(event);
        return;
    }
    corners.erase(held);
    apply(pathAttribute(corners));
}

void BoardEditor::wheelEvent(QWheelEvent* event)
{
    m_fitsWindow = false;
    const double notches = event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
    m_camera.zoomAbout(
        std::clamp(m_camera.zoom() * std::exp2(notches / 3), Camera::smallestZoom, Camera::largestZoom),
        event->position());
    update();
}

void BoardEditor::resizeEvent(QResizeEvent* /*event*/)
{
    m_camera.setViewport(size());
    if (m_fitsWindow && !m_scene.extent.isEmpty())
        m_camera.fit(m_scene.extent, 1);
}

void BoardEditor::paintParts(QPainter& painter) const
{
    const QTransform toWidget = m_camera.transform();
    const auto grip = [&](QPointF onBoard, bool isChosen) {
        painter.setPen(QPen(isChosen ? Qt::white : Qt::black, 1.5));
        painter.setBrush(isChosen ? gripColour : QColor(Qt::white));
        painter.drawEllipse(toWidget.map(onBoard), gripReach - 2, gripReach - 2);
    };
    for (const Element* part : markedParts()) {
        const bool isChosen = part == subject();
        if (liesAtPoint(*part)) {
            grip(pointOf(*part), isChosen);
            continue;
        }
        const QPolygon corners = cornersOf(
            withAttributes({part->className, part->attributes}, isChosen ? m_dragged : QJsonObject()));
        QColor tint = isChosen ? gripColour : QColor(30, 90, 200);
        painter.setPen(QPen(tint, isChosen ? 2 : 1));
        tint.setAlpha(isChosen ? 50 : 0);
        painter.setBrush(tint);
        painter.drawPolygon(toWidget.map(QPolygonF(corners)));
        for (const QPoint corner : isChosen ? corners : QPolygon())
            grip(corner, true);
    }
    if (m_pin)
        grip(*m_pin, true);
}

void BoardEditor::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().dark());
    if (!m_images)
        return;
    painter.save();
    painter.setTransform(m_camera.transform());
    painter.setClipRect(m_scene.extent);
    ScenePainter boards(painter, *m_images, ScenePainter::Patience::DrawsReady);
    boards.paintBoards(m_scene, m_camera.visibleArea());
    boards.paintGrids(m_scene, m_camera.visibleArea(), {.showsGrid = true, .showsNames = true});
    painter.restore();
    m_loader->request(boards.missing(), m_images);
    painter.setRenderHint(QPainter::Antialiasing);
    paintParts(painter);
}

} // namespace hexlens

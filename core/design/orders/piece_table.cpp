#include "core/archive/files.h"
#include "core/archive/text_file.h"
#include "core/base/typed_text.h"
#include "core/design/orders/editing.h"
#include "core/design/parts/trait_form.h"
#include "core/game/finding.h"
#include "core/game/global_scope.h"
#include "core/game/new_game.h"
#include "core/queries/catalog.h"
#include "core/queries/csv_reader.h"
#include "core/queries/piece_faces.h"

#include <QDir>
#include <QRegularExpression>

namespace hexlens {
namespace {

/// A spreadsheet drops leading zeros, writes a decimal comma and puts TRUE for true.
bool isSameCell(const QString& cell, const QString& known)
{
    const QString old = tidiedCell(known);
    const std::optional<double> number = parseNumber(old);
    const bool isFlag = old == "true"_L1 || old == "false"_L1;
    return cell == old || (isFlag && cell.toLower() == old)
           || (number && !old.contains(u'/') && parseNumber(QString(cell).replace(u',', u'.')) == number);
}

QStringList namesInCell(const QString& cell)
{
    QStringList names = cell.split(u',');
    std::ranges::transform(names, names.begin(), tidiedCell);
    names.removeAll(QString());
    return names;
}

struct TableColumns {
    QHash<QString, qsizetype> fixed;
    QMap<qsizetype, QString> markers;

    static Result<TableColumns> of(const CsvRow& header, const QStringList& knownMarkers)
    {
        TableColumns columns;
        for (const QString& word : u"gpid name place image prototypes model location"_s.split(u' ')) {
            const bool mayBeMarker =
                word == "model"_L1 || word == "location"_L1 || header.cells.contains("gpid"_L1);
            qsizetype column = header.cells.indexOf(word);
            for (qsizetype i = 0; column < 0 && i < header.cells.size(); ++i)
                column = folded(header.cells[i]) == word
                                 && !(mayBeMarker && knownMarkers.contains(header.cells[i]))
                             ? i
                             : -1;
            if (column >= 0
                && !((word == "model"_L1 || word == "location"_L1)
                     && knownMarkers.contains(header.cells[column])))
                columns.fixed.insert(word, column);
        }
        const QList<qsizetype> taken = columns.fixed.values();
        for (qsizetype i = 0; i < header.cells.size(); ++i) {
            if (taken.contains(i))
                continue;
            const QString marker = markerMeantBy(header.cells[i], knownMarkers);
            if (marker.isEmpty() || columns.markers.values().contains(marker))
                return fail(header.fault(
                    Tr::tr("column %1 has no heading, or that of an earlier column.").arg(i + 1)));
            columns.markers.insert(i, marker);
        }
        return columns;
    }

    static QString markerMeantBy(const QString& heading, QStringList known)
    {
        if (known.contains(heading))
            return heading;
        known.removeIf([&](const QString& one) { return folded(one) != folded(heading); });
        return known.size() == 1 ? known.first() : heading;
    }
};

/// Brings the rows of `catalog --csv` back into the slots.
class PieceImport {
public:
    PieceImport(Editing& editing, const QString& path, QString model, QString place)
        : m_editing(&editing),
          m_catalog(Catalog::of(editing.before.module())),
          m_folder(QFileInfo(path).dir()),
          m_model(std::move(model)),
          m_place(std::move(place))
    {
        for (const CatalogPiece& piece : m_catalog.pieces) {
            if (piece.isPrototype())
                continue;
            m_pieces.insert(piece.slot, &piece);
            m_byGpid.insert(piece.slot->value("gpid"), piece.slot);
            m_lastInPlace.insert(placeKey(piece.path.join(u'/')), piece.slot);
            m_markerNames += markersOf(inPlay(piece)).keys();
        }
        m_markerNames.removeDuplicates();
    }

    Result<void> run(const QString& text)
    {
        const auto isHeader = [](const QStringList& row, const QStringList&) {
            return row.contains("gpid"_L1, Qt::CaseInsensitive)
                   || row.contains("name"_L1, Qt::CaseInsensitive);
        };
        const Result<Csv> csv =
            Csv::read(text, isHeader, Tr::tr("It needs a column called gpid or name, and at least one more."),
                      m_markerNames);
        TRY(csv);
        const Result<TableColumns> columns = TableColumns::of(csv->header, m_markerNames);
        TRY(columns);
        m_columns = *columns;
        m_hasDecimalCommas = csv->separator == u';';
        QStringList faults;
        for (const CsvRow& row : csv->rows) {
            m_cells = row.cells;
            if (const Result<void> done = cell("gpid").isEmpty() ? addPiece() : changePiece(); !done)
                faults.append(row.fault(done.error().message).message);
        }
        constexpr qsizetype mostTold = 20;
        return faults.isEmpty() ? Result<void>() : fail(faults.mid(0, mostTold).join(u'\n'));
    }

private:
    const Design& design() const { return m_editing->before; }
    bool hasColumn(const char* word) const { return m_columns.fixed.contains(QLatin1StringView(word)); }
    QString cell(const char* word) const
    {
        return m_cells.value(m_columns.fixed.value(QLatin1StringView(word), -1));
    }
    PieceInPlay inPlay(const CatalogPiece& piece)
    {
        return {m_catalog.view.asSeen(m_evaluation), m_catalog.view.entities()[piece.handle]};
    }

    static QString placeKey(const QString& place)
    {
        QStringList steps = place.split(u'/');
        std::ranges::transform(steps, steps.begin(), folded);
        return steps.join(u'/');
    }

    Result<void> changePiece()
    {
        QList<const Element*> found = m_byGpid.values(cell("gpid"));
        found.removeIf([&](const Element* slot) { return m_done.contains(slot); });
        if (found.isEmpty())
            return fail(
                (m_byGpid.contains(cell("gpid"))
                     ? Tr::tr("an earlier row has the gpid %1 too. Leave it empty in the row of a new piece.")
                     : Tr::tr("no slot has the gpid %1. Leave it empty for a new piece."))
                    .arg(cell("gpid")));
        // Of slots that share a gpid, the table has the earlier first.
        const Element& slot = **m_done.insert(found.last());
        const CatalogPiece& known = *m_pieces.value(&slot);
        const Result<Definition> definition = filledIn(known, false);
        TRY(definition);
        const bool isMoved =
            !cell("location").isEmpty()
            || (!cell("place").isEmpty() && placeKey(cell("place")) != placeKey(known.path.join(u'/')));
        if (definition->text() != slot.text || isMoved)
            TRY(design().idToEdit(slot));
        if (definition->text() != slot.text)
            m_editing->store(slot, *definition);
        if (isMoved) {
            const Result<ComponentId> id = put(m_editing->draft.take(design().idOf(slot)), slot);
            TRY(id);
            m_editing->changed.append(*id);
        }
        return {};
    }

    Result<void> addPiece()
    {
        const Result<const Element*> model = modelOfRow();
        TRY(model);
        if (!m_pieces.contains(*model))
            return fail(Tr::tr("its model is no piece that can be built."));
        const Result<Definition> definition = filledIn(*m_pieces.value(*model), true);
        TRY(definition);
        Component slot = newComponent(u"PieceSlot"_s, definition->basicName());
        slot.own.text = definition->text();
        m_editing->giveNewGpids(slot);
        const Result<ComponentId> id = put(slot, **model);
        TRY(id);
        m_editing->added.append(*id);
        return {};
    }

    Result<const Element*> modelOfRow() const
    {
        if (cell("name").isEmpty())
            return fail(Tr::tr("a new piece needs a name."));
        if (const QString named = cell("model").isEmpty() ? m_model : cell("model"); !named.isEmpty())
            return design().tree().findSlot(named);
        if (const Element* neighbour =
                m_lastInPlace.value(placeKey(cell("place").isEmpty() ? m_place : cell("place"))))
            return neighbour;
        if (m_pieces.size() == 1)
            return m_pieces.cbegin().key();
        return fail(Tr::tr(
            "a new piece needs a model. Name a slot in a column called model, or a place that has pieces."));
    }

    Result<Definition> filledIn(const CatalogPiece& known, bool isNew)
    {
        Result<Definition> definition = Definition::parse(known.slot->text);
        TRY(definition);
        const PieceInPlay piece = inPlay(known);
        if (hasColumn("name") && !isSameCell(cell("name"), piece.name()))
            TRY(setName(*definition, piece.name()));
        if (hasColumn("image") && !isSameCell(cell("image"), piece.piece().basicImage())
            && (cell("image").isEmpty() || !isSameCell(cell("image"), frontImageOf(piece.piece())))
            && !(isNew && cell("image").isEmpty()))
            TRY(setImage(*definition));
        if (hasColumn("prototypes") && !(isNew && cell("prototypes").isEmpty())
            && namesInCell(cell("prototypes")) != namesInCell(known.prototypes.join(u',')))
            TRY(setPrototypes(*definition, known.prototypes));
        const QJsonObject markers = markersOf(piece);
        for (const auto& [column, marker] : m_columns.markers.asKeyValueRange()) {
            QString value = m_cells[column];
            if (isSameCell(value, markers[marker].toString()))
                continue;
            TRY(refuseMangled(value));
            if (static const QRegularExpression decimal(uR"(^([+-]?\d+),(\d{1,2})$)"_s); m_hasDecimalCommas)
                value.replace(decimal, u"\\1.\\2"_s);
            value = value == "TRUE"_L1 || value == "FALSE"_L1 ? value.toLower() : value;
            TRY(setFirstValue(*design().module(), *definition, marker, value, true));
        }
        return definition;
    }

    /// The table has the name with what layers and labels add to it.
    Result<void> setName(Definition& definition, const QString& shown) const
    {
        QString name = cell("name");
        TRY(refuseMangled(name));
        TRY(checkFitsXml(name));
        const qsizetype at = definition.basicName().isEmpty() ? -1 : shown.indexOf(definition.basicName());
        const QString front = shown.left(std::max<qsizetype>(at, 0));
        const QString end = at < 0 ? QString() : shown.sliced(at + definition.basicName().size());
        if (name.startsWith(front) && name.endsWith(end) && name.size() > front.size() + end.size())
            name = name.sliced(front.size()).chopped(end.size());
        setField(definition.basic(), u"name"_s, name);
        return {};
    }

    /// One that the module lacks is taken from beside the table.
    Result<void> setImage(Definition& definition)
    {
        QString image = cell("image").replace(u'\\', u'/');
        if (!image.isEmpty() && !design().module()->assets().imageEntry(image)) {
            const QDir inner(m_folder.filePath(u"images"_s));
            const QFileInfo file(m_folder.exists(image) ? m_folder.filePath(image) : inner.filePath(image));
            if (!file.isFile()
                || QDir(m_folder.canonicalPath())
                       .relativeFilePath(file.canonicalFilePath())
                       .startsWith("../"_L1))
                return fail(
                    Tr::tr("the image \"%1\" is neither in the module nor beside the table.").arg(image));
            const Result<QString> added = design_order::addImage(*m_editing, file.filePath(), {});
            TRY(added);
            image = *added;
        }
        setField(definition.basic(), u"image"_s, image);
        return {};
    }

    QStringList prototypesIn(const Definition& definition) const
    {
        TraitPool pool(design().module()->traits());
        Diagnostics toldElsewhere;
        const Result<ExpandedPiece> piece =
            design().module()->prototypes().expand(PieceSlot{{}, {}, definition.text()}, pool, toldElsewhere);
        return piece ? piece->prototypes : QStringList();
    }

    /// The table also lists the prototypes that come with others.
    Result<void> setPrototypes(Definition& definition, const QStringList& old) const
    {
        QStringList wanted = namesInCell(cell("prototypes"));
        const QStringList all = design().names().definedNames(NameKind::Prototype);
        for (QString& name : wanted) {
            name = TableColumns::markerMeantBy(name, all);
            if (!all.contains(name))
                return fail(Tr::tr("The module has no prototype \"%1\".").arg(name));
        }
        definition.traits.removeIf([&](const DefinedTrait& trait) {
            return trait.prefix() == "prototype"_L1 && old.contains(trait.name())
                   && !wanted.contains(trait.name());
        });
        // A marker of the piece's own must stay outside, or a prototype's would cover it.
        for (const QString& name : std::as_const(wanted)) {
            if (prototypesIn(definition).contains(name))
                continue;
            setField(*definition.traits.insert(definition.traits.size() - 1, {u"prototype;"_s}), u"name"_s,
                     name);
        }
        for (const QString& name : prototypesIn(definition)) {
            if (old.contains(name) && !wanted.contains(name))
                return fail(
                    Tr::tr("the prototype \"%1\" comes with another one, and cannot be taken away alone.")
                        .arg(name));
        }
        return {};
    }

    Result<ComponentId> put(Component slot, const Element& like)
    {
        const QString place = cell("place").isEmpty() ? m_place : cell("place");
        const Result<ComponentId> parent =
            cell("location").isEmpty() ? listAt(place, like) : stackAt(cell("location"));
        TRY(parent);
        fitSlotTo(slot, m_editing->draft.at(*parent).own);
        return m_editing->draft.insert(*parent, std::move(slot));
    }

    /// A list that is not there yet is added to its palette.
    Result<ComponentId> listAt(const QString& place, const Element& like)
    {
        const ComponentTree& tree = design().tree();
        const QString key = placeKey(place);
        if (const Element* neighbour = place.isEmpty() ? &like : m_lastInPlace.value(key))
            return design().idToEdit(*tree.parentOf(*neighbour));
        if (m_made.contains(key))
            return m_made.value(key);
        if (const Result<const Element*> named = tree.find(place)) {
            const Result<const Element*> parent =
                (*named)->is("DrawPile")
                    ? named
                    : m_editing->parentFor(*kindOf({u"VASSAL.build.widget.PieceSlot"_s}), place);
            return parent ? design().idToEdit(**parent) : fail(parent.error());
        }
        const Component list = newComponent(u"ListWidget"_s, place.section(u'/', -1).trimmed());
        Result<const Element*> parent = place.contains(u'/') ? tree.find(place.section(u'/', 0, -2))
                                                             : tree.parentOf(*tree.parentOf(like));
        TRY(parent);
        while ((*parent)->children.size() == 1 && (*parent)->children.front().is("TabWidget"))
            parent = &(*parent)->children.front();
        if (!canHold(tree, **parent, *kindOf(list.own)) || !checkFitsXml(place))
            return fail(Tr::tr("The module has no component \"%1\".").arg(place));
        const Result<ComponentId> id = m_editing->addTo(**parent, list);
        return id ? *m_made.insert(key, *id) : id;
    }

    Result<ComponentId> stackAt(const QString& location)
    {
        Diagnostics toldElsewhere;
        if (!m_start)
            m_start = std::make_unique<GameView>(startingPosition(design().module(), toldElsewhere),
                                                 Viewpoint{.isReferee = true});
        const Result<const MapDefinition*> map = findMap(*m_start, {.places = {location}});
        TRY(map);
        const Result<QPoint> point = findPlace(*m_start, **map, location);
        TRY(point);
        const QString key = u"%1/%2,%3"_s.arg((*map)->name).arg(point->x()).arg(point->y());
        const PlacedBoard* board = m_start->state().layout((*map)->index).boardAt(*point);
        if (board == nullptr)
            return fail(Tr::tr("%1 has no place \"%2\".").arg((*map)->name, location));
        if (m_made.contains(key))
            return m_made.value(key);
        const QString name = locationName(m_start->asSeen(m_evaluation), {(*map)->index, *point});
        const QPoint onBoard = *point - board->bounds.topLeft();
        Component stack = newComponent(u"SetupStack"_s, name);
        stack.set(u"owningBoard"_s, board->board->name());
        stack.set(u"x"_s, QString::number(onBoard.x()));
        stack.set(u"y"_s, QString::number(onBoard.y()));
        if (!location.contains(u',')) { // by its name it stays in its hex when the grid is adjusted
            stack.set(u"useGridLocation"_s, u"true"_s);
            stack.set(u"location"_s, name);
        }
        const Result<ComponentId> id = m_editing->addTo(*(*map)->element, stack);
        return id ? *m_made.insert(key, *id) : id;
    }

    Editing* m_editing;
    Catalog m_catalog;
    QDir m_folder;
    QString m_model;
    QString m_place;
    Evaluation m_evaluation;
    QHash<const Element*, const CatalogPiece*> m_pieces;
    QMultiHash<QString, const Element*> m_byGpid;
    QHash<QString, const Element*> m_lastInPlace;
    QStringList m_markerNames;
    TableColumns m_columns;
    bool m_hasDecimalCommas = false;
    QStringList m_cells; ///< of the row at hand
    QSet<const Element*> m_done;
    QHash<QString, ComponentId> m_made;
    std::unique_ptr<GameView> m_start;
};

} // namespace

Result<void> design_order::importPieces(Editing& editing)
{
    editing.fields.require({"file"});
    const QString path = editing.fields.text("file");
    const QString model = editing.fields.text("model");
    const QString place = editing.fields.text("to");
    TRY(editing.fields.check());
    const Result<QString> text = readTextFile(path);
    TRY(text);
    if (const QString note = noteOnEncoding(readWholeFile(path).value_or(QByteArray())); !note.isEmpty())
        editing.rest.unfollowed.append({path, note});
    const Result<void> done = PieceImport(editing, path, model, place).run(*text);
    return done ? done : fail(done.error().in(path));
}

} // namespace hexlens

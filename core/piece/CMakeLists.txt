hexlens_layer(piece
    SOURCES
        fields.cpp glossary.cpp evaluation.cpp piece.cpp piece_reader.cpp registry.cpp trait_type.cpp
        typed_formula.cpp
        traits/actions.cpp traits/basic.cpp traits/data.cpp traits/decorations.cpp traits/label.cpp
        traits/layer.cpp traits/links.cpp traits/restrictions.cpp traits/rotation.cpp traits/secrets.cpp
        traits/vasl.cpp
    USES hexlens_codec hexlens_expr)

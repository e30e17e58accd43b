package dev.mutate.protocol;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Writes a record as its components, in order. The reader says which type it expects, so unlike
 * with Java serialization, the bytes cannot make it load or build anything else.
 */
final class Records {
  private record Shape(List<RecordComponent> components, Constructor<?> constructor) {}

  private static final ClassValue<Shape> SHAPES =
      new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
          return new Shape(List.of(type.getRecordComponents()), type.getConstructors()[0]);
        }
      };

  /** The records of a sealed type. */
  private static final ClassValue<List<Class<?>>> KINDS =
      new ClassValue<>() {
        @Override
        protected List<Class<?>> computeValue(Class<?> type) {
          return List.of(type.getPermittedSubclasses());
        }
      };

  private Records() {}

  /** Writes a value that will be read as this type. */
  static void write(Object value, Type type, DataOutputStream out) throws IOException {
    if (value instanceof Boolean flag) {
      out.writeBoolean(flag);
    } else if (value instanceof Integer number) {
      out.writeInt(number);
    } else if (value instanceof Long number) {
      out.writeLong(number);
    } else if (value instanceof String text) {
      // Chars, not UTF-8: a test's id may hold half of a surrogate pair, and must come back whole.
      ByteBuffer bytes = ByteBuffer.allocate(Character.BYTES * text.length());
      bytes.asCharBuffer().put(text);
      writeBlock(bytes, out);
    } else if (value instanceof int[] numbers) {
      ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * numbers.length);
      bytes.asIntBuffer().put(numbers);
      writeBlock(bytes, out);
    } else if (value instanceof Enum<?> constant) {
      write(constant.name(), String.class, out);
    } else if (value instanceof List<?> list) {
      out.writeInt(list.size());
      for (Object element : list) {
        write(element, ((ParameterizedType) type).getActualTypeArguments()[0], out);
      }
    } else {
      if (type != value.getClass()) {
        out.writeByte(KINDS.get((Class<?>) type).indexOf(value.getClass()));
      }
      writeRecord(value, out);
    }
  }

  private static void writeRecord(Object value, DataOutputStream out) throws IOException {
    try {
      for (RecordComponent component : SHAPES.get(value.getClass()).components()) {
        write(component.getAccessor().invoke(value), component.getGenericType(), out);
      }
    } catch (ReflectiveOperationException failure) {
      throw new IllegalStateException("Cannot encode " + value.getClass(), failure);
    }
  }

  @SuppressWarnings("ByteBufferBackingArray") // Each buffer is allocated whole, just above.
  private static void writeBlock(ByteBuffer bytes, DataOutputStream out) throws IOException {
    out.writeInt(bytes.capacity());
    out.write(bytes.array());
  }

  static Object read(Type type, DataInputStream in) throws IOException {
    if (type instanceof ParameterizedType list) {
      List<Object> elements = new ArrayList<>();
      for (int left = in.readInt(); left > 0; left--) {
        elements.add(read(list.getActualTypeArguments()[0], in));
      }
      return Collections.unmodifiableList(elements);
    }
    Class<?> plain = (Class<?>) type;
    if (plain == boolean.class) {
      return in.readBoolean();
    }
    if (plain == int.class || plain == Integer.class) {
      return in.readInt();
    }
    if (plain == long.class) {
      return in.readLong();
    }
    if (plain == String.class) {
      return readBlock(in).asCharBuffer().toString();
    }
    if (plain == int[].class) {
      IntBuffer block = readBlock(in).asIntBuffer();
      int[] numbers = new int[block.remaining()];
      block.get(numbers);
      return numbers;
    }
    if (plain.isInterface()) {
      return readRecord(SHAPES.get(KINDS.get(plain).get(in.readUnsignedByte())), in);
    }
    return plain.isEnum() ? readConstant(plain, in) : readRecord(SHAPES.get(plain), in);
  }

  private static Object readConstant(Class<?> type, DataInputStream in) throws IOException {
    Object name = read(String.class, in);
    for (Object constant : type.getEnumConstants()) {
      if (constant.toString().equals(name)) {
        return constant;
      }
    }
    throw new IOException(type + " has no constant " + name);
  }

  private static Object readRecord(Shape shape, DataInputStream in) throws IOException {
    List<Object> values = new ArrayList<>();
    for (RecordComponent component : shape.components()) {
      values.add(read(component.getGenericType(), in));
    }
    try {
      return shape.constructor().newInstance(values.toArray());
    } catch (ReflectiveOperationException failure) {
      throw new IllegalStateException("Cannot decode with " + shape.constructor(), failure);
    }
  }

  private static ByteBuffer readBlock(DataInputStream in) throws IOException {
    byte[] bytes = new byte[in.readInt()];
    in.readFully(bytes);
    return ByteBuffer.wrap(bytes);
  }
}

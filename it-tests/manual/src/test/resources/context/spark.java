import module java.base;
import dev.coax.*;
import dev.coax.infer.*;
import dev.coax.runtime.*;
import dev.coax.spark.*;
import dev.coax.warehouse.Merged;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;

SparkSession spark;
Dataset<CustomerDto> customerMessages;
Dataset<CustomerDto> crmMessages;
Dataset<OrderDto> orderMessages;
